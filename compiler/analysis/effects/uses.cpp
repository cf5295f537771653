// Effects on the outside world: infers the `uses` clauses that were left out, and holds bodies to those that were not.

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "compiler/analysis/effects/clauses.h"
#include "compiler/analysis/effects/passes.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"

namespace august::analysis {
namespace {

struct Use {
  Effect effect;
  Cause<Effect> cause;
};

Effect Substitute(const Program& program, Effect effect, const Substitution& substitution) {
  if (effect.capability) effect.capability = program.types.Substitute(effect.capability, substitution);
  return effect;
}

void AddUsesOf(const Program& program, FunctionId callee, const Substitution& substitution, Span span,
               std::vector<Use>& uses) {
  for (const Effect& effect : program[callee].uses) {
    uses.push_back({Substitute(program, effect, substitution), {span, callee, effect}});
  }
}

class BodyUses : public Walker {
 public:
  using Walker::Walker;

  std::vector<Use> Find(BlockId body) && {
    Walk(body);
    return std::move(uses_);
  }

 private:
  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(expr);
    if (expr.kind != ExprKind::kCall) return;
    const Call& call = program()[expr.call];
    if (call.kind == CallKind::kBuiltin || call.kind == CallKind::kNext) return;
    AddUsesOf(program(), call.function, program().SubstitutionOf(call), expr.span, uses_);
  }

  std::vector<Use> uses_;
};

class Uses {
 public:
  Uses(Program& program, Diagnostics& diagnostics) : program_(program), diagnostics_(diagnostics), causes_(program) {}

  void Run(const CallGraph& graph) {
    for (FunctionId id : program_.functions.ids()) Seed(id);
    for (const TypeDecl& decl : program_.decls) {
      for (const Conformance& conformance : decl.conformances) Inherit(decl, conformance);
    }

    graph.Solve([&](FunctionId id) { return Infer(id); });

    for (FunctionId id : program_.functions.ids()) {
      if (!IsInferred(program_[id])) CheckBody(id);
      if (program_[id].kind == FunctionKind::kForward) CheckForward(id);
    }

    for (const TypeDecl& decl : program_.decls) {
      for (const Conformance& conformance : decl.conformances) CheckConformance(decl, conformance);
      if (decl.drop.function) CheckDrop(program_[decl.drop.function], decl.drop.function);
    }
  }

 private:
  static bool IsInferred(const Function& function) {
    return !function.written_uses && function.kind != FunctionKind::kConstructor;
  }

  /// A capability's method without `uses` is an ordinary one.
  bool IsOperation(FunctionId id) const {
    return program_[id].written_uses && program_[id].owner && program_[program_[id].owner].is_capability;
  }

  void Seed(FunctionId id) {
    const Function& function = program_[id];
    if (function.written_uses) {
      for (const auto& [effect, span] : *function.written_uses) Add(id, {effect, {span, {}, {}}});
    }

    if (function.kind == FunctionKind::kExtern && function.native == check::kNoIndex && !function.is_pure) {
      Add(id, {{{}, id}, {function.span, {}, {}}});
    }

    if (!IsOperation(id)) return;

    const Effect itself{program_[function.owner].type, id};
    if (!Contains(function.uses, itself)) {
      diagnostics_.Error(function.span, "EFFECT", fmt::format("the operation `{}` must list itself", function.name))
          .Help(fmt::format("add `uses {}`", Describe(program_, itself)));
    }
    AddIdentity(id, itself);
  }

  void Inherit(const TypeDecl& decl, const Conformance& conformance) {
    const FunctionId method = conformance.implementation.function;
    if (&program_[program_[method].owner] != &decl || !IsOperation(conformance.signature.function)) return;
    AddIdentity(method, {conformance.signature.owner, conformance.signature.function});
  }

  void AddIdentity(FunctionId id, const Effect& operation) {
    identities_.emplace(id, operation);
    Add(id, {operation, {program_[id].span, {}, {}}});
  }

  std::vector<Use> LayerUses(const Function& function) const {
    std::vector<Use> uses;
    for (const Layer& layer : function.layers) {
      AddUsesOf(program_, layer.around, layer.substitution, layer.span, uses);
    }
    return uses;
  }

  bool Infer(FunctionId id) {
    const Function& function = program_[id];
    if (function.kind == FunctionKind::kConstructor || function.is_root()) return false;

    const size_t before = function.uses.size();
    if (IsInferred(function)) {
      for (const Use& use : BodyUses(program_).Find(function.body)) Add(id, use);
    }

    for (const Use& use : LayerUses(function)) Add(id, use);
    return function.uses.size() > before;
  }

  void Add(FunctionId id, const Use& use) {
    std::vector<Effect>& uses = program_[id].uses;
    if (causes_.Of(id).contains(use.effect)) return;

    const auto is_generic = [&](const Effect& effect) {
      return effect.capability && program_[effect.capability].has_parameters;
    };
    if (is_generic(use.effect) && IsRunaway(program_, use.effect.capability, std::ranges::count_if(uses, is_generic))) {
      diagnostics_
          .Error(program_[id].span, "EFFECT",
                 fmt::format("the effects of `{}` grow without end", program_.Describe(id)))
          .Help("a recursive call must not pass ever larger type arguments to a capability");
      return;
    }

    causes_.Add(id, use.effect, use.cause);
    uses.push_back(use.effect);
  }

  void CheckBody(FunctionId id) {
    const Function& function = program_[id];
    const bool is_constructor = function.kind == FunctionKind::kConstructor;

    std::set<Effect> allowed;
    if (function.written_uses) {
      for (const auto& written : *function.written_uses) allowed.insert(written.value);
    }

    std::vector<Use> uses = BodyUses(program_).Find(function.body);
    if (is_constructor) std::ranges::copy(LayerUses(function), std::back_inserter(uses));
    for (const Use& use : uses) {
      if (allowed.contains(use.effect) || identities_.contains({id, use.effect})) continue;

      const std::string effect = Describe(program_, use.effect);
      std::string objection = fmt::format("which `{}` does not declare", program_.Describe(id));
      std::string help = fmt::format("add `{}` to the `uses` clause of `{}`", effect, program_.Describe(id));
      if (is_constructor || IsClosure(program_, function)) {
        objection = is_constructor ? "but construction must be pure" : "but a function value must be pure";
        help = "do this in a method instead";
      }

      const std::string callee = program_.Describe(use.cause.callee);
      const std::string user = callee == effect ? "this call" : fmt::format("`{}`", callee);
      Diagnostic& diagnostic = diagnostics_.Error(use.cause.span, IsClosure(program_, function) ? "CALLBACK" : "EFFECT",
                                                  fmt::format("{} uses `{}`, {}", user, effect, objection));
      causes_.Explain(use.cause, "declares", diagnostic.Help(help));
    }
  }

  void CheckConformance(const TypeDecl& decl, const Conformance& conformance) {
    const FunctionId method = conformance.implementation.function;
    const FunctionId signature = conformance.signature.function;
    if (program_[method].uses.empty()) return;

    const Substitution theirs = SubstitutionFor(program_, conformance, conformance.signature);
    std::set<Effect> allowed;
    for (const Effect& effect : program_[signature].uses) allowed.insert(Substitute(program_, effect, theirs));
    const Substitution ours = SubstitutionFor(program_, conformance, conformance.implementation);

    for (const Effect& effect : program_[method].uses) {
      if (allowed.contains(Substitute(program_, effect, ours))) continue;
      // One method may stand for the operations of several capabilities.
      if (IsOperation(signature) && identities_.contains({method, effect})) continue;

      const std::string name = Describe(program_, effect);
      Diagnostic& diagnostic =
          ReportNonconformance(program_, decl, conformance, fmt::format("uses `{}`", name), diagnostics_);
      diagnostic.Help(fmt::format("add `uses {}` to the interface's method", name));
      causes_.Explain({{}, method, effect}, "declares", diagnostic);
    }
  }

  void CheckForward(FunctionId id) {
    const Function& forward = program_[id];
    if (forward.uses.empty()) return;

    const Effect& effect = forward.uses[0];
    Diagnostic& diagnostic = diagnostics_.Error(
        forward.span, "FORWARD",
        fmt::format("`{}` cannot forward to a function that uses `{}`", forward.name, Describe(program_, effect)));
    causes_.Explain({{}, id, effect}, "declares", diagnostic.Help("write a function that calls it instead"));
  }

  void CheckDrop(const Function& drop, FunctionId id) {
    if (!drop.parameters.empty() || !drop.type_parameters.empty() || drop.result != check::kVoidType) {
      diagnostics_.Error(drop.span, "EFFECT", "`drop` can have no parameters and no result")
          .Help("it is called when the object ends; give any other method another name");
    }

    for (const Effect& effect : drop.uses) {
      Diagnostic& diagnostic = diagnostics_.Error(
          drop.span, "EFFECT", fmt::format("`drop` can have no effects, but uses `{}`", Describe(program_, effect)));
      causes_.Explain({{}, id, effect}, "declares", diagnostic.Help("do this in a method that callers call by name"));
    }
  }

  Program& program_;
  Diagnostics& diagnostics_;
  Causes<Effect> causes_;
  /// The operations that each method is, or implements.
  std::set<std::pair<FunctionId, Effect>> identities_;
};

}  // namespace

void InferUses(Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  Uses(program, diagnostics).Run(graph);
}

}  // namespace august::analysis
