// What may be frozen, and the proof that records, `immutable` collections, Json and function values hold only what is.
//
// Freezing usually costs nothing at run time, as every later change is refused here and by the rules on mutation. That
// takes knowing every name of the data, so where a name may be out of sight, a copy is frozen instead:
//
//   items = [1]
//   freeze items as fixed            in place: from here on `items` is read-only
//   freeze log.lines() as lines      a copy: `log` may go on changing the list that it returned

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/inert_body.h"
#include "compiler/analysis/ownership/passes.h"
#include "compiler/analysis/ownership/tracer.h"

namespace august::analysis {
namespace {

struct Demand {
  const char* code;
  std::string_view holder;
};

/// By FrozenUse.
constexpr Demand kDemands[] = {{"IMMUTABLE", "an `immutable` collection"},
                               {"RECORD", "a record"},
                               {"JSON", "`Json`"},
                               {"CALLBACK", "a function value"}};

class Freezing : public Tracer {
 public:
  using Tracer::Tracer;

  std::set<ExprId> copied;
  /// The arguments for which upstream wants frozen data, though nothing here needs it.
  std::map<ExprId, std::string_view> unfrozen_data;

 private:
  void OnCopy(ExprId value) override { copied.insert(value); }

  void OnCall(const Expr& expr, const std::vector<Input>& /*inputs*/) override {
    const Call& call = program()[expr.call];
    if (call.kind == CallKind::kBuiltin || program()[function().module].package != 0) return;

    for (const Argument& argument : call.arguments) {
      const Parameter& parameter = program()[call.function].parameters[argument.parameter];
      const bool wants_data =
          program()[parameter.type].kind == TypeKind::kParameter && program().IsData(parameter.type);
      if (!wants_data || !argument.value || !program()[argument.type].is_collection()) continue;
      if (!IsFrozen(Of(argument.value)) && !IsLiteral(argument.value)) unfrozen_data[argument.value] = parameter.label;
    }
  }

  void OnFreeze(ExprId value, const Expr* proof) override {
    if (proof != nullptr) return Prove(value, *proof);
    if (ReachesForeign(value)) {
      Report(program()[value].span, "OWN",
             fmt::format("{} cannot be frozen, as it may belong to the caller", Quote(program(), value)))
          .Help("take it as an `own` parameter, or freeze a copy");
    }
  }

  void Prove(ExprId value, const Expr& proof) {
    if (IsFrozen(Of(value))) return;
    const auto& [code, holder] = kDemands[static_cast<size_t>(proof.frozen_use)];

    const TypeKind kind = KindOf(program(), Unwrapped(program(), value).type);
    const bool is_open = kind == TypeKind::kParameter || kind == TypeKind::kData;
    if (is_open && proof.frozen_use != check::FrozenUse::kCapture) return;

    if (!IsLiteral(value)) {
      Report(proof.span, code, fmt::format("{} must be frozen before {} can hold it", Quote(program(), value), holder))
          .Help("write a literal here, or use `freeze VALUE as NAME` first");
    } else if (ReachesForeign(value)) {
      Report(proof.span, code, fmt::format("{} cannot hold this, as parts of it may belong to the caller", holder))
          .Help("copy those parts, or give them an `immutable` type");
    }
  }

  bool IsLiteral(ExprId value) {
    const Expr& expr = Unwrapped(program(), value);
    if (expr.kind != ExprKind::kMatch) return IsCollectionLiteral(expr) || expr.kind == ExprKind::kComprehension;
    return std::ranges::all_of(expr.arms,
                               [&](const Arm& arm) { return IsFrozen(Of(arm.value)) || IsLiteral(arm.value); });
  }

  bool ReachesForeign(ExprId value) const {
    const OriginSet& objects = Of(value).objects;
    const bool is_borrowed_result = Of(value).read_only != ReadOnly::kNo;
    return std::ranges::any_of(origins().Readable(objects), [&](OriginId id) {
      const Origin& origin = origins()[id];
      const bool is_collection = program()[program().types.WithoutOptional(origin.type)].is_collection();
      return origin.is_foreign && (is_collection || is_borrowed_result);
    });
  }
};

bool IsChangeableData(const Program& program, TypeId type) {
  return !IsInert(program, type) && program.IsData(program.types.WithoutOptional(type));
}

/// A value of an open type enters a record or Json without proof. If it is a parameter, the call freezes the argument.
class FrozenParameters : public Tracer {
 public:
  using Tracer::Tracer;

  const std::set<LocalId>& found() const { return found_; }

 private:
  void BeginWalk() override {
    Tracer::BeginWalk();
    for (const Parameter& parameter : function().parameters) {
      if (!IsChangeableData(program(), parameter.type)) continue;
      for (OriginId id : Of(parameter.local).objects) parameters_[id] = parameter.local;
    }
  }

  void OnFrozen(const OriginSet& objects) override {
    for (OriginId id : objects) {
      if (const auto parameter = parameters_.find(id); parameter != parameters_.end()) found_.insert(parameter->second);
    }
  }

  std::map<OriginId, LocalId> parameters_;
  std::set<LocalId> found_;
};

}  // namespace

void InferFreezing(const Program& program, const CallGraph& graph, Freshness& freshness) {
  graph.Solve([&](FunctionId id) {
    const Function& function = program[id];
    const auto can_freeze = [&](const Parameter& parameter) { return IsChangeableData(program, parameter.type); };

    if (!std::ranges::any_of(function.parameters, can_freeze)) return false;
    FrozenParameters tracer(program, function, freshness);
    tracer.Solve(function.body);
    bool has_changed = false;
    for (LocalId parameter : tracer.found()) has_changed |= freshness.NoteFrozenByCall(parameter);
    return has_changed;
  });
}

void CheckFreezing(Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    if (!program[function.module].is_of_interest || HasInertBody(program, function)) continue;
    Freezing freezing(program, function, freshness);
    freezing.Solve(function.body, diagnostics);

    for (ExprId value : freezing.copied) program[value].is_copied = true;
    for (const auto& [value, label] : freezing.unfrozen_data) {
      WarnUnportable(diagnostics, program[value].span, "FREEZE",
                     fmt::format("{} is not frozen, and `{}` is bounded by `Data`", Quote(program, value), label))
          .Help("pass a literal, or use `freeze VALUE as NAME` first");
    }
  }
}

}  // namespace august::analysis
