// Gives each binding its lifetime, dependencies first, and sees that scoped ones are requested inside a `scope`.

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/injection/passes.h"

namespace august::analysis {
namespace {

/// Why instances of a class have state, and where that shows.
struct State {
  Span span;
  std::string reason;
};

std::optional<State> OwnStateOf(const Program& program, const TypeDecl& decl) {
  for (FieldId id : decl.fields) {
    const Field& field = program[id];
    const bool is_shared = program[program.types.WithoutOptional(field.type)].kind == TypeKind::kShared;
    const char* kind = field.is_mutable ? "mutable" : field.mode == Mode::kOwn ? "own" : is_shared ? "Shared" : nullptr;
    if (kind != nullptr) return State{field.span, fmt::format("the field `{}` is `{}`", field.name, kind)};
  }

  for (const auto& [name, member] : decl.members) {
    const Function& method = program[member.function];
    if (std::find(method.changes.begin(), method.changes.end(), method.self) != method.changes.end()) {
      return State{method.span, fmt::format("`{}` changes `self`", name)};
    }
  }
  return std::nullopt;
}

class Lifetimes {
 public:
  Lifetimes(Program& program, Diagnostics& diagnostics)
      : program_(program), diagnostics_(diagnostics), nodes_(program.bindings.size()) {}

  /// Decides `root` and all that it depends on.
  void Decide(BindingId root) {
    if (nodes_[root.index].mark != Mark::kNew) return;
    nodes_[root.index].mark = Mark::kOpen;

    std::vector<BindingId> path{root};
    while (!path.empty()) {
      Binding& binding = program_[path.back()];
      Node& node = nodes_[path.back().index];
      if (node.next_dependency == binding.dependencies.size()) {
        Finish(binding, node);
        path.pop_back();
        continue;
      }

      const BindingId next = binding.dependencies[node.next_dependency++];
      if (!next) continue;
      if (nodes_[next.index].mark == Mark::kOpen) ReportCycle(path, next);
      if (nodes_[next.index].mark != Mark::kNew) continue;
      nodes_[next.index].mark = Mark::kOpen;
      path.push_back(next);
    }
  }

 private:
  enum class Mark : uint8_t { kNew, kOpen, kDone };

  struct Node {
    Mark mark = Mark::kNew;
    size_t next_dependency = 0;
    std::optional<State> state;
  };

  void ReportCycle(const std::vector<BindingId>& path, BindingId start) {
    Diagnostic& diagnostic = diagnostics_.Error(
        program_[start].span, "DI", fmt::format("`{}` depends on itself", program_.Describe(program_[start].key)));

    for (auto step = std::find(path.begin(), path.end(), start); step != path.end(); ++step) {
      const Binding& binding = program_[*step];
      const Binding& next = program_[step + 1 == path.end() ? start : step[1]];
      diagnostic.Related(binding.span, fmt::format("`{}` needs `{}`", program_.Describe(binding.provider),
                                                   program_.Describe(next.key)));
    }

    diagnostic.Help("pass one of these to the method that needs it instead");
  }

  void Finish(Binding& binding, Node& node) {
    node.mark = Mark::kDone;
    node.state = OwnStateOf(program_, *program_.DeclOf(binding.provider));

    const Binding* scoped = nullptr;
    for (BindingId id : binding.dependencies) {
      if (!id) continue;
      if (program_[id].needs_scope) scoped = &program_[id];
      if (!node.state && nodes_[id.index].state) {
        node.state = {program_[id].span, fmt::format("it needs `{}`, which has", program_.Describe(program_[id].key))};
      }
    }

    const Lifetime usual = node.state || scoped != nullptr ? Lifetime::kFresh : Lifetime::kShared;
    binding.lifetime = binding.written_lifetime == Lifetime::kUnstated ? usual : binding.written_lifetime;
    binding.needs_scope = scoped != nullptr || binding.lifetime == Lifetime::kScoped;
    CheckProvider(binding, node.state, scoped);
  }

  void CheckProvider(const Binding& binding, const std::optional<State>& state, const Binding* scoped) {
    const std::string provider = program_.Describe(binding.provider);
    const Function& constructor = program_[program_.DeclOf(binding.provider)->constructor];

    if (!constructor.errors.empty()) {
      diagnostics_.Error(binding.span, "DI", fmt::format("`{}` cannot be bound, as constructing it can fail", provider))
          .Related(constructor.span, fmt::format("it can throw `{}`", program_.Describe(constructor.errors[0])))
          .Help("move the work that can fail into a method");
    }

    if (state && binding.lifetime != Lifetime::kFresh && !binding.is_mutable) {
      const char* lifetime = binding.lifetime == Lifetime::kShared ? "shared" : "scoped";
      diagnostics_.Error(binding.span, "DI", fmt::format("`{}` has state, which `{}` would share", provider, lifetime))
          .Related(state->span, state->reason)
          .Help(fmt::format("write `{} mutable` if that is meant, or else `fresh`", lifetime));
    }

    if (scoped != nullptr && binding.lifetime == Lifetime::kShared) {
      diagnostics_
          .Error(binding.span, "DI",
                 fmt::format("`{}` cannot be `shared`, as it needs `{}`, which lasts only for a `scope`", provider,
                             program_.Describe(scoped->key)))
          .Related(scoped->span, "bound here")
          .Help("make it `scoped` or `fresh`");
    }
  }

  Program& program_;
  Diagnostics& diagnostics_;
  std::vector<Node> nodes_;
};

/// Sees only the code that is outside every `scope`.
class UnscopedRequests : public Walker {
 public:
  UnscopedRequests(const Program& program, Diagnostics& diagnostics) : Walker(program), diagnostics_(diagnostics) {}

 private:
  void VisitStmt(const Stmt& stmt) override {
    if (stmt.kind != StmtKind::kScope) Walker::VisitStmt(stmt);
  }

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    if (expr.kind == ExprKind::kResolve) Check(expr.span, expr.binding);
    if (expr.kind != ExprKind::kCall) return;
    for (const Argument& argument : program()[expr.call].arguments) Check(expr.span, argument.injection.binding);
  }

  void Check(Span span, BindingId id) {
    if (!id || !program()[id].needs_scope) return;

    const Binding& binding = program()[id];
    diagnostics_
        .Error(span, "DI", fmt::format("`{}` is requested outside any `scope`", program().Describe(binding.key)))
        .Related(binding.span, binding.lifetime == Lifetime::kScoped ? "it is `scoped`" : "it needs a scoped binding")
        .Help("put this inside a `scope` block");
  }

  Diagnostics& diagnostics_;
};

}  // namespace

void DecideLifetimes(Program& program, Diagnostics& diagnostics) {
  Lifetimes lifetimes(program, diagnostics);
  for (const Function& function : program.functions) {
    if (function.bindings.empty()) continue;
    for (BindingId binding : function.bindings) lifetimes.Decide(binding);
    UnscopedRequests(program, diagnostics).Walk(function.body);
  }
}

}  // namespace august::analysis
