// Effects on a caller's objects: infers the `changes` clauses that were left out, and holds bodies to those that were
// not. Whether a mutation is allowed at all is for ownership/mutation.cpp.
//
//   grow(borrow List<int> items):
//       alias = items
//       alias.append(value=1)        `alias` was set from `items`, so `grow` changes `items`

#include <fmt/format.h>

#include <map>
#include <set>
#include <vector>

#include "compiler/analysis/effects/clauses.h"
#include "compiler/analysis/effects/passes.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"

namespace august::analysis {
namespace {

bool CanBeChanged(const Local& local) {
  return local.kind == LocalKind::kSelf || (local.kind == LocalKind::kParameter && local.mode != Mode::kManaged);
}

/// Finds the inputs that a body mutates, directly or through a variable that was set from one.
class BodyChanges : public Walker {
 public:
  BodyChanges(const Program& program, const Function& function) : Walker(program), function_(function) {
    Walk(function.body);
  }

  /// Each with the first place that mutates it.
  std::map<LocalId, Span> Changed() const { return InputsBehind(mutated_); }
  /// The same for locking a `Shared`, with read-only inputs included.
  std::map<LocalId, Span> Locked() const { return Behind(locked_); }

 private:
  using Events = std::vector<std::pair<LocalId, Span>>;

  void VisitStmt(const Stmt& stmt) override {
    Walker::VisitStmt(stmt);

    if (stmt.kind == StmtKind::kAssignField) Mutate(stmt.object, stmt.span);
    if (stmt.kind == StmtKind::kLock) locked_.emplace_back(RootOf(program(), stmt.value), program()[stmt.value].span);

    if (stmt.kind == StmtKind::kDeclare || stmt.kind == StmtKind::kAssign || stmt.kind == StmtKind::kFor) {
      Alias(stmt.local, stmt.value);
    }
    if (stmt.kind != StmtKind::kMatch) return;
    for (const Arm& arm : stmt.arms) Alias(arm.local, stmt.value);
  }

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);

    if (expr.kind != ExprKind::kCall) return;
    const Call& call = program()[expr.call];

    if (MutatesReceiver(program(), call)) Mutate(call.receiver, expr.span);
    if (call.kind == CallKind::kBuiltin) return;

    for (const Argument& argument : call.arguments) {
      const Parameter& parameter = program()[call.function].parameters[argument.parameter];
      if (parameter.mode != Mode::kBorrow || !Contains(program()[call.function].changes, parameter.local)) continue;
      const LocalId injected = argument.injection.field ? function_.self : argument.injection.local;
      mutated_.emplace_back(argument.value ? RootOf(program(), argument.value) : injected, expr.span);
    }
  }

  void Mutate(ExprId target, Span span) { mutated_.emplace_back(RootOf(program(), target), span); }

  void Alias(LocalId local, ExprId value) {
    if (local && program()[local].mode != Mode::kOwn) sources_[local].push_back(RootOf(program(), value));
  }

  std::map<LocalId, Span> Behind(const Events& events) const {
    std::map<LocalId, Span> inputs;
    std::set<LocalId> seen;
    for (const auto& [root, span] : events) {
      for (std::vector<LocalId> waiting{root}; !waiting.empty();) {
        const LocalId local = waiting.back();
        waiting.pop_back();

        if (!local || !seen.insert(local).second) continue;

        const LocalKind kind = program()[local].kind;
        if (kind == LocalKind::kSelf || kind == LocalKind::kParameter) inputs.emplace(local, span);

        const auto sources = sources_.find(local);
        if (sources != sources_.end()) waiting.insert(waiting.end(), sources->second.begin(), sources->second.end());
      }
    }
    return inputs;
  }

  std::map<LocalId, Span> InputsBehind(const Events& events) const {
    std::map<LocalId, Span> inputs = Behind(events);
    std::erase_if(inputs, [&](const auto& input) { return !CanBeChanged(program()[input.first]); });
    return inputs;
  }

  const Function& function_;
  std::map<LocalId, std::vector<LocalId>> sources_;
  Events mutated_;
  Events locked_;
};

class Changes {
 public:
  Changes(Program& program, Diagnostics& diagnostics) : program_(program), diagnostics_(diagnostics) {}

  void Run(const CallGraph& graph) {
    for (Function& function : program_.functions) Seed(function);

    graph.Solve([&](FunctionId id) { return Infer(program_[id]); });

    for (const TypeDecl& decl : program_.decls) {
      for (const Conformance& conformance : decl.conformances) CheckConformance(decl, conformance);
    }
    for (FunctionId id : program_.functions.ids()) CheckBody(id);
  }

 private:
  static void Add(Function& function, LocalId input) {
    if (!Contains(function.changes, input)) function.changes.push_back(input);
  }

  std::string NameOf(LocalId input) const {
    return program_[input].kind == LocalKind::kSelf ? "self" : program_[input].name;
  }

  void Seed(Function& function) {
    if (!function.written_changes) return;
    for (const auto& [input, span] : *function.written_changes) {
      if (CanBeChanged(program_[input])) {
        Add(function, input);
        continue;
      }

      diagnostics_.Error(span, "EFFECT", fmt::format("`{}` is read-only, so it cannot be changed", NameOf(input)))
          .Related(program_[input].span, "declared here")
          .Help("make it a `borrow` or `own` parameter");
    }
  }

  bool Infer(Function& function) {
    if (function.kind == FunctionKind::kConstructor || function.is_root()) return false;
    const size_t before = function.changes.size();

    if (!function.written_changes) {
      const BodyChanges body(program_, function);
      for (const auto& [input, span] : body.Changed()) Add(function, input);
      for (const auto& [input, span] : body.Locked()) {
        if (program_[input].mode == Mode::kBorrow && input != function.self) Add(function, input);
      }
    }

    // What an interceptor changes, its target changes.
    for (const Layer& layer : function.layers) {
      const Function& around = program_[layer.around];
      for (size_t index = 0; index < layer.inputs.size(); ++index) {
        if (!Contains(around.changes, around.parameters[index].local)) continue;
        Add(function, function.parameters[layer.inputs[index]].local);
      }
    }

    return function.changes.size() > before;
  }

  void CheckConformance(const TypeDecl& decl, const Conformance& conformance) {
    const Function& method = program_[conformance.implementation.function];
    const Function& signature = program_[conformance.signature.function];
    if (!signature.uses.empty() || !signature.changes.empty()) impure_.insert(conformance.implementation.function);

    const auto check = [&](LocalId ours, LocalId theirs) {
      if (!Contains(method.changes, ours) || Contains(signature.changes, theirs)) return;
      Diagnostic& diagnostic =
          ReportNonconformance(program_, decl, conformance, fmt::format("changes `{}`", NameOf(ours)), diagnostics_);
      diagnostic.Help(fmt::format("add `changes {}` to the interface's method", NameOf(ours)));
      const std::map<LocalId, Span> changed = BodyChanges(program_, method).Changed();
      if (changed.contains(ours)) diagnostic.Related(changed.at(ours), "it is changed here");
    };

    check(method.self, signature.self);
    for (size_t index = 0; index < method.parameters.size(); ++index) {
      check(method.parameters[index].local, signature.parameters[index].local);
    }
  }

  void CheckBody(FunctionId id) {
    const Function& function = program_[id];
    const bool is_pure = function.uses.empty() && function.changes.empty() && !impure_.contains(id);
    if (!function.written_changes && !is_pure) return;

    const BodyChanges body(program_, function);
    const std::string name = program_.Describe(id);
    for (const auto& [input, span] : body.Changed()) {
      if (function.kind == FunctionKind::kConstructor || Contains(function.changes, input)) continue;
      diagnostics_
          .Error(span, "EFFECT", fmt::format("this changes `{}`, which `{}` does not declare", NameOf(input), name))
          .Help(fmt::format("add `{}` to the `changes` clause of `{}`", NameOf(input), name));
    }

    if (!is_pure) return;
    for (const auto& [input, span] : body.Locked()) {
      const bool is_its_own =
          program_[input].mode == Mode::kOwn || (function.kind == FunctionKind::kConstructor && input == function.self);
      if (is_its_own) continue;
      diagnostics_
          .Error(span, "EFFECT", fmt::format("`{}` locks a `Shared` that it did not create, yet has no effect", name))
          .Help("give it a `uses` or `changes` clause, or take the `Shared` as a `borrow` parameter");
    }
  }

  Program& program_;
  Diagnostics& diagnostics_;
  /// Methods that stand for a signature with some effect.
  std::set<FunctionId> impure_;
};

}  // namespace

void InferChanges(Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  Changes(program, diagnostics).Run(graph);
}

}  // namespace august::analysis
