// A `mutable` field whose type is a type parameter may take a read-only value, since generic code cannot change one.
// But code that knows the type argument can:
//
//   Cell<T>(mutable T value) implements Slot:
//       put(T item): value = item
//
//   cell.put(item=order.lines)           read-only, as it is in a record
//   cell.value.append(value=1)           refused: this would change the record
//
// So the whole program is searched for both halves. Read-only values are followed through generic parameters into such
// fields, and it is a mistake to change anything through a field that one of them reaches.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/ownership/passes.h"
#include "compiler/analysis/ownership/tracer.h"

namespace august::analysis {
namespace {

/// A generic field, or else a parameter whose type is a type parameter.
using Slot = std::pair<FieldId, LocalId>;

struct Flows {
  struct Change {
    FieldId field;
    /// The field's type there.
    TypeId type;
    Span span;
  };

  /// The read-only values that may be in each slot: for each of their types, a place where one is handed over.
  std::map<Slot, std::map<TypeId, Span>> read_only;
  /// The slots to which each passes its value on.
  std::map<Slot, std::set<Slot>> successors;
  std::vector<Change> changes;
};

bool IsGeneric(const Program& program, TypeId type) {
  return KindOf(program, type) == TypeKind::kParameter;
}

bool IsGenericField(const Program& program, const Field& field) {
  return field.is_mutable && field.mode != Mode::kOwn && IsGeneric(program, field.type);
}

class FlowFinder : public Tracer {
 public:
  FlowFinder(const Program& program, const Function& function, const Freshness& freshness, Flows& flows)
      : Tracer(program, function, freshness), flows_(flows) {}

 private:
  void BeginWalk() override {
    Tracer::BeginWalk();
    for (const Parameter& parameter : function().parameters) {
      if (!IsGeneric(program(), parameter.type)) continue;
      for (OriginId id : Of(parameter.local).objects) parameters_[id] = parameter.local;
    }
  }

  void VisitExpr(const Expr& expr) override {
    Tracer::VisitExpr(expr);
    if (expr.kind == ExprKind::kField && IsGenericField(program(), program()[expr.field]))
      last_types_[expr.field] = expr.type;
  }

  void OnMutate(ExprId target) override { NoteChange(target); }

  void OnStore(ExprId value, const OriginSet& /*container*/, FieldId field) override {
    if (!field || !program()[field].is_mutable) return;
    // Any other `mutable` field lets its holder change the value at will.
    IsGenericField(program(), program()[field]) ? Pass(value, {field, {}}) : NoteChange(value);
  }

  void OnCall(const Expr& expr, const std::vector<Input>& /*inputs*/) override {
    const Call& call = program()[expr.call];
    if (call.kind == CallKind::kBuiltin) return;
    for (const Argument& argument : call.arguments) {
      const Parameter& parameter = program()[call.function].parameters[argument.parameter];
      if (argument.value && IsGeneric(program(), parameter.type)) Pass(argument.value, {{}, parameter.local});
    }
  }

  /// What was changeable when it was handed over may be frozen afterwards.
  void OnFrozen(const OriginSet& objects) override {
    for (OriginId id : objects) {
      for (const auto& [value, slot] : handed_over_[id]) AddReadOnly(value, slot);
    }
  }

  void NoteChange(ExprId target) {
    const FieldId field = Of(target).generic_field;
    if (!field || !last_types_.contains(field) || Of(target).read_only != ReadOnly::kNo) return;
    flows_.changes.push_back({field, program().types.WithoutOptional(last_types_[field]), program()[target].span});
  }

  void Pass(ExprId value, const Slot& slot) {
    const Reference& reference = Of(value);
    if (IsInert(program(), program()[value].type)) return;
    if (reference.generic_field) flows_.successors[{reference.generic_field, {}}].insert(slot);

    bool is_read_only = reference.read_only != ReadOnly::kNo;
    bool is_only_parameters = !reference.objects.empty();
    for (OriginId id : reference.objects) {
      const auto parameter = parameters_.find(id);
      if (parameter != parameters_.end()) flows_.successors[{{}, parameter->second}].insert(slot);
      is_only_parameters &= parameter != parameters_.end();
      is_read_only |= facts().frozen.Find(id) != nullptr;
      handed_over_[id].emplace(value, slot);
    }
    // Whether a generic parameter is read-only is for its callers to say.
    if (is_read_only && !is_only_parameters) AddReadOnly(value, slot);
  }

  void AddReadOnly(ExprId value, const Slot& slot) {
    flows_.read_only[slot].emplace(program().types.WithoutOptional(program()[value].type), program()[value].span);
  }

  Flows& flows_;
  std::map<OriginId, LocalId> parameters_;
  std::map<OriginId, std::set<std::pair<ExprId, Slot>>> handed_over_;
  /// The type that each generic field had where it was last read.
  std::map<FieldId, TypeId> last_types_;
};

/// A call through an interface passes its arguments to each implementation, and a layer gets its target's.
void AddIndirectCalls(const Program& program, Flows& flows) {
  const auto connect = [&](const Parameter& from, const Parameter& to) {
    flows.successors[{{}, from.local}].insert({{}, to.local});
  };
  for (const TypeDecl& decl : program.decls) {
    for (const Conformance& pair : decl.conformances) {
      const std::vector<Parameter>& parameters = program[pair.signature.function].parameters;
      for (size_t index = 0; index < parameters.size(); ++index) {
        if (IsGeneric(program, parameters[index].type))
          connect(parameters[index], program[pair.implementation.function].parameters[index]);
      }
    }
  }

  for (const Function& function : program.functions) {
    for (const Layer& layer : function.layers) {
      for (size_t index = 0; index < layer.inputs.size(); ++index)
        connect(function.parameters[layer.inputs[index]], program[layer.around].parameters[index]);
    }
  }
}

void Propagate(Flows& flows) {
  std::vector<Slot> waiting;
  for (const auto& [slot, values] : flows.read_only) waiting.push_back(slot);

  while (!waiting.empty()) {
    const Slot slot = waiting.back();
    waiting.pop_back();
    for (const Slot& next : flows.successors[slot]) {
      std::map<TypeId, Span>& values = flows.read_only[next];
      const size_t before = values.size();
      values.insert(flows.read_only[slot].begin(), flows.read_only[slot].end());
      if (values.size() > before) waiting.push_back(next);
    }
  }
}

}  // namespace

void CheckGenericFields(const Program& program, const Freshness& freshness, Diagnostics& diagnostics) {
  if (std::ranges::none_of(program.fields, [&](const Field& field) { return IsGenericField(program, field); })) return;

  Flows flows;
  for (const Function& function : program.functions)
    FlowFinder(program, function, freshness, flows).Solve(function.body);
  if (flows.changes.empty()) return;
  AddIndirectCalls(program, flows);
  Propagate(flows);

  for (const Flows::Change& change : flows.changes) {
    for (const auto& [type, source] : flows.read_only[{change.field, {}}]) {
      if (!program[type].has_parameters && !program[change.type].has_parameters &&
          !program.IsAssignable(type, change.type))
        continue;
      diagnostics
          .Error(change.span, "MUTABILITY",
                 fmt::format("the field `{}` may hold something read-only, so nothing can be changed through it",
                             program[change.field].name))
          .Related(source, "this is read-only, and may end up there")
          .Help("hand over a copy there, or assign a new value to the field here");
      break;
    }
  }
}

}  // namespace august::analysis
