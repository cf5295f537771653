// Warnings for what is safe here, but what the original August compiler refuses, so that a library can be kept fit for
// both. They need no setting, and cover only the project's own files. Two more need alias analysis, and so are in
// ownership/freezing.cpp and tasks/captures.cpp.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/lints/passes.h"
#include "compiler/analysis/ownership/origins.h"

namespace august::analysis {
namespace {

/// The first part of a type that upstream has no JSON for, as a message would name it; empty if there is none.
std::string FindUnsuitableForJson(const Program& program, TypeId root) {
  std::set<DeclId> seen;
  for (std::vector<TypeId> waiting = {root}; !waiting.empty();) {
    const Type& type = program[waiting.back()];
    waiting.pop_back();
    if (type.kind == TypeKind::kBytes) return "`Bytes`";
    if (type.kind == TypeKind::kMap && type.arguments[0] != check::kStringType)
      return "a map whose keys are not strings";

    waiting.insert(waiting.end(), type.arguments.begin(), type.arguments.end());
    if (!type.decl || !seen.insert(type.decl).second) continue;
    waiting.insert(waiting.end(), program[type.decl].alternatives.begin(), program[type.decl].alternatives.end());
    for (FieldId field : program[type.decl].fields) {
      if (program[field].name.starts_with('_')) return fmt::format("the private field `{}`", program[field].name);
      waiting.push_back(program[field].type);
    }
  }
  return "";
}

/// Whether upstream's `catch` can test for this instance of a generic error.
bool IsPortableCatch(const Program& program, TypeId id) {
  const Type& type = program[id];
  if (type.arguments.empty()) return true;

  const auto hides_parameter = [&](FieldId field) {
    const Type& held = program[program[field].type];
    return held.has_parameters && held.kind != TypeKind::kParameter;
  };
  const TypeId any_error = program.BuiltinType("Error");
  const auto is_concrete = [&](TypeId cause) {
    return cause == any_error || (program.Is(cause, DeclKind::kClass) && program.IsAssignable(cause, any_error) &&
                                  IsPortableCatch(program, cause));
  };
  return std::ranges::none_of(program[type.decl].fields, hides_parameter) &&
         std::ranges::all_of(type.arguments, is_concrete);
}

class Portability : public Walker {
 public:
  Portability(const Program& program, Diagnostics& diagnostics) : Walker(program), diagnostics_(diagnostics) {}

  void Check(const Function& function) {
    // A constructor's parameters are fields.
    if (function.kind != FunctionKind::kConstructor) {
      for (const Parameter& parameter : function.parameters) Declare(parameter.local, {});
    }
    Walk(function.body);
  }

 private:
  void VisitStmt(const Stmt& stmt) override {
    if (stmt.kind != StmtKind::kAssign && stmt.local)
      Declare(stmt.local, stmt.kind == StmtKind::kLock ? ExprId() : stmt.value);
    for (const Arm& arm : stmt.arms) {
      if (arm.local) Declare(arm.local, stmt.value);
      if (stmt.kind != StmtKind::kTry || IsPortableCatch(program(), arm.type)) continue;
      Warn(arm.span, "ERROR_MATCH",
           fmt::format("`{}` is not made only of concrete errors, each directly in a field",
                       program().Describe(arm.type)),
           "name a concrete error as the type argument, or `Error`");
    }

    if (stmt.kind == StmtKind::kReturn && stmt.value) {
      CheckTaskStays(stmt.value, 0);
      CheckReturnedPart(stmt.value);
    }
    if (stmt.kind == StmtKind::kAssign) {
      CheckTaskStays(stmt.value, depths_[stmt.local]);
      sources_.erase(stmt.local);
    }
    if (stmt.kind == StmtKind::kAssignField) CheckTaskStays(stmt.value, depths_[RootOf(program(), stmt.object)]);

    scope_depth_ += stmt.kind == StmtKind::kScope ? 1 : 0;
    Walker::VisitStmt(stmt);
    scope_depth_ -= stmt.kind == StmtKind::kScope ? 1 : 0;
  }

  void VisitExpr(const Expr& expr) override {
    if (expr.kind == ExprKind::kComprehension) Declare(expr.local, expr.operands[0]);
    for (const Arm& arm : expr.arms) {
      if (arm.local) Declare(arm.local, expr.operands[0]);
    }
    Walker::VisitExpr(expr);
    if (expr.kind != ExprKind::kCall) return;

    const Call& call = program()[expr.call];
    if (MutatesReceiver(program(), call)) CheckChanged(call.receiver);
    for (const Argument& argument : call.arguments) {
      if (!argument.value) continue;
      if (program().ModeOf(call, argument) == Mode::kBorrow) CheckChanged(argument.value);
      if (call.kind == CallKind::kBuiltin && MutatesReceiver(program(), call))
        CheckTaskStays(argument.value, depths_[RootOf(program(), call.receiver)]);
    }

    if (call.kind == CallKind::kConstruct && program().DeclOf(call.owner)->is_closure) CheckFunctionValue(expr);
    if (call.kind != CallKind::kBuiltin || call.builtin != Builtin::kJson) return;
    const std::string part = FindUnsuitableForJson(program(), call.arguments[0].type);
    if (!part.empty())
      Warn(expr.span, "JSON", "this `Json` holds " + part, "convert that part to text or a plain record first");
  }

  void Declare(LocalId id, ExprId source) {
    const Local& local = program()[id];
    if (local.name == "next")
      Warn(local.span, "NEXT", "`next` names a variable here", "choose another name, such as `following`");
    if (scope_depth_ > 0) depths_[id] = scope_depth_;
    if (source && !IsInert(program(), local.type)) sources_[id] = source;
  }

  /// `depth` is how many scopes are around the place that the value goes to.
  void CheckTaskStays(ExprId value, int depth) {
    if (scope_depth_ <= depth || !Mentions(program(), program()[value].type, TypeKind::kTask)) return;
    const LocalId root = RootOf(program(), value);
    if (root && depths_[root] <= depth) return;
    Warn(program()[value].span, "BORROW", "this task leaves its `scope`",
         "`wait for` it inside the scope, and keep its result");
  }

  void CheckReturnedPart(ExprId value) {
    if (IsInert(program(), program()[value].type) || IsInert(program(), Unwrapped(program(), value).type)) return;
    if (const Expr& expr = Unwrapped(program(), value);
        expr.kind == ExprKind::kCall && program().ReturnsOwn(program()[expr.call]))
      return;

    LocalId root = RootOf(program(), value);
    while (sources_.contains(root)) root = RootOf(program(), sources_[root]);
    if (!root || program()[root].mode != Mode::kBorrow) return;
    Warn(program()[value].span, "BORROW",
         fmt::format("this returns a part of `{}`, which is only on loan", program()[root].name), "return a copy");
  }

  void CheckChanged(ExprId target) {
    const Expr* source = &Unwrapped(program(), target);
    while (source->kind == ExprKind::kLocal && sources_.contains(source->local))
      source = &Unwrapped(program(), sources_[source->local]);
    if (source->kind != ExprKind::kCall || program()[source->call].kind != CallKind::kBuiltin) return;

    // Upstream has none of the other methods that give a list.
    const Call& call = program()[source->call];
    const std::string name = CalleeName(program(), call);
    if (name != "split" && name != "graphemes" &&
        (name != "items" || program()[call.receiver].type != check::kJsonType))
      return;
    Warn(program()[target].span, "MUTABILITY", fmt::format("this changes the list that `{}` gave", name),
         "change a copy, such as `[item for item in items]`");
  }

  void CheckFunctionValue(const Expr& expr) {
    const Call& construction = program()[expr.call];
    for (const Argument& capture : construction.arguments) {
      const LocalId local = Unwrapped(program(), capture.value).local;
      if (!local || program()[local].mode != Mode::kBorrow) continue;
      Warn(expr.span, "CALLBACK", fmt::format("this captures the `borrow` parameter `{}`", program()[local].name),
           "copy it to a local, and capture that");
    }

    const TypeDecl& closure = *program().DeclOf(construction.owner);
    const auto may_fail = [&](const Conformance& pair) {
      return pair.implementation.function == closure.methods[0] && !program()[pair.signature.function].errors.empty();
    };
    if (std::ranges::any_of(closure.conformances, may_fail)) {
      Warn(expr.span, "CALLBACK", "the signatures that this function stands for differ in their errors", "use a class");
    }

    const FunctionId named = NamedFunction(program(), expr);
    const auto has_default = [](const Parameter& parameter) { return static_cast<bool>(parameter.default_value); };
    if (named && std::ranges::any_of(program()[named].parameters, has_default)) {
      Warn(expr.span, "CALLBACK", fmt::format("`{}` has a default, and is used as a value", program()[named].name),
           "write a function value that calls it");
    }
  }

  void Warn(Span span, const char* code, const std::string& what, const char* help) {
    WarnUnportable(diagnostics_, span, code, what).Help(help);
  }

  Diagnostics& diagnostics_;
  int scope_depth_ = 0;
  /// How many scopes are around each local's declaration.
  std::map<LocalId, int> depths_;
  /// What each local was first set from, or is an item or a part of.
  std::map<LocalId, ExprId> sources_;
};

}  // namespace

void CheckPortability(const Program& program, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    const check::Module& module = program[function.module];
    if (module.package == 0 && module.is_of_interest) Portability(program, diagnostics).Check(function);
  }
}

}  // namespace august::analysis
