// Checked errors: infers the `unless` clauses that were left out, and holds bodies to those that were not.
//
//   first(List<int> items): return items[0]      `get` throws IndexError, so `first` does
//   head(List<int> items): return first(items)   and so `head` does
//
// Recursion makes this circular, so every inferred clause starts empty and grows until none changes.

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "compiler/analysis/effects/clauses.h"
#include "compiler/analysis/effects/passes.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/tasks/task_tracker.h"
#include "compiler/check/model/namesakes.h"

namespace august::analysis {
namespace {

struct Raise {
  TypeId error;
  Cause<TypeId> cause;
  /// The type of a `catch` around it that has its name, but is another declaration.
  TypeId caught_namesake = {};
};

bool IsCovered(const Program& program, TypeId error, const std::vector<TypeId>& handled) {
  return Contains(handled, error) ||
         std::any_of(handled.begin(), handled.end(), [&](TypeId type) { return program.IsAssignable(error, type); });
}

/// Finds the errors that leave a body, going by what is known so far of its callees.
class EscapingErrors : public Walker {
 public:
  EscapingErrors(const Program& program, BlockId body) : Walker(program), body_(body) {}

  std::vector<Raise> Find() && {
    Walk(body_);
    return std::move(escaping_);
  }

 private:
  void VisitStmt(const Stmt& stmt) override {
    if (stmt.kind == StmtKind::kTry) {
      for (const Arm& arm : stmt.arms) caught_.push_back(arm.type ? arm.type : program().BuiltinType("Error"));
      Walk(stmt.body);
      caught_.resize(caught_.size() - stmt.arms.size());
      for (const Arm& arm : stmt.arms) Walk(arm.body);
      return Walk(stmt.other);
    }

    Walker::VisitStmt(stmt);
    if (stmt.kind == StmtKind::kThrow) Add(program()[stmt.value].type, {stmt.span, {}, {}});
    if (stmt.kind == StmtKind::kScope) {
      for (ExprId task : tasks().RaisedBy(stmt)) AddCall(program()[task], program()[task].span);
    }
  }

  void VisitExpr(const Expr& expr) override {
    Walker::VisitExpr(IsStart(expr) ? program()[expr.operands[0]] : expr);

    if (expr.kind == ExprKind::kCall) AddCall(expr, expr.span);
    if (expr.kind == ExprKind::kStartWorker) AddBuiltin("ConcurrencyError", expr.span);
    if (MayDivideByZero(program(), expr)) AddBuiltin("ArithmeticError", expr.span);

    if (expr.kind != ExprKind::kWait) return;
    if (tasks().MayFindAbandoned(expr)) AddBuiltin("ConcurrencyError", expr.span);
    for (ExprId task : tasks().RaisedBy(expr)) {
      task ? AddCall(program()[task], expr.span) : AddBuiltin("Error", expr.span);
    }
  }

  TaskTracker& tasks() {
    if (!tasks_) tasks_.emplace(program()).Solve(body_);
    return *tasks_;
  }

  void AddCall(const Expr& expr, Span span) {
    const Call& call = program()[expr.call];
    // The errors behind `next` belong to each target, which has them already.
    if (call.kind == CallKind::kNext || !MayRaise(program(), expr)) return;
    if (call.kind != CallKind::kBuiltin) return AddErrorsOf(call.function, program().SubstitutionOf(call), span);

    if (call.function) {
      for (TypeId error : program()[call.function].errors) Add(error, {span, {}, {}});
      return;
    }
    AddBuiltin(check::InfoOf(call.builtin).error, span);

    // `decode` constructs records, each of which may refuse its fields.
    if (call.builtin != Builtin::kJsonDecode) return;
    for (TypeId record : program().RecordsIn(expr.type)) {
      AddErrorsOf(program().DeclOf(record)->constructor, program().SubstitutionOf(record), span);
    }
  }

  void AddErrorsOf(FunctionId callee, const Substitution& substitution, Span span) {
    for (TypeId error : program()[callee].errors)
      Add(program().types.Substitute(error, substitution), {span, callee, error});
  }

  void AddBuiltin(std::string_view name, Span span) { Add(program().BuiltinType(name), {span, {}, {}}); }

  void Add(TypeId error, const Cause<TypeId>& cause) {
    if (IsCovered(program(), error, caught_)) return;

    const TypeDecl* decl = program().DeclOf(error);
    const auto namesake = std::ranges::find_if(caught_, [&](TypeId caught) {
      return decl != nullptr && program().DeclOf(caught) != nullptr && program().DeclOf(caught)->name == decl->name;
    });
    escaping_.push_back({error, cause, namesake != caught_.end() ? *namesake : TypeId()});
  }

  BlockId body_;
  std::optional<TaskTracker> tasks_;
  std::vector<TypeId> caught_;
  std::vector<Raise> escaping_;
};

class Errors {
 public:
  Errors(Program& program, Diagnostics& diagnostics) : program_(program), diagnostics_(diagnostics), causes_(program) {}

  void Run(const CallGraph& graph) {
    for (FunctionId id : program_.functions.ids()) {
      if (!program_[id].written_errors) continue;
      for (const auto& [error, span] : *program_[id].written_errors) Add(id, {error, {span, {}, {}}});
    }

    // Callees first, and again for as long as any clause grows.
    graph.Solve([&](FunctionId id) { return Infer(id); });

    for (FunctionId id : program_.functions.ids()) {
      if (!IsInferred(program_[id])) CheckBody(id);
    }
    for (const TypeDecl& decl : program_.decls) {
      for (const Conformance& conformance : decl.conformances) CheckConformance(decl, conformance);
      if (decl.drop.function) CheckDrop(decl.drop.function);
    }
  }

 private:
  bool IsInferred(const Function& function) const {
    if (function.written_errors || function.kind == FunctionKind::kMain) return false;
    return function.kind != FunctionKind::kConstructor || program_[function.owner].kind == DeclKind::kRecord;
  }

  bool Infer(FunctionId id) {
    const Function& function = program_[id];
    const size_t before = function.errors.size();
    if (IsInferred(function)) {
      for (const Raise& raise : EscapingErrors(program_, function.body).Find()) Add(id, raise);
    }

    for (const Layer& layer : function.layers) {
      for (TypeId error : std::vector(program_[layer.around].errors)) {
        Add(id, {program_.types.Substitute(error, layer.substitution), {layer.span, layer.around, error}});
      }
    }

    return function.errors.size() > before;
  }

  void Add(FunctionId id, Raise raise) {
    std::vector<TypeId>& errors = program_[id].errors;
    if (causes_.Of(id).contains(raise.error)) return;

    const auto is_generic = [&](TypeId error) { return program_[error].has_parameters; };
    if (!program_[raise.error].arguments.empty() &&
        IsRunaway(program_, raise.error, std::ranges::count_if(errors, is_generic))) {
      raise.error = program_.BuiltinType("Error");
    }

    if (causes_.Add(id, raise.error, raise.cause)) errors.push_back(raise.error);
  }

  void CheckBody(FunctionId id) {
    const Function& function = program_[id];
    std::vector<TypeId> allowed;
    if (function.written_errors) {
      for (const auto& written : *function.written_errors) allowed.push_back(written.value);
    }

    for (const Raise& raise : EscapingErrors(program_, function.body).Find()) {
      if (IsCovered(program_, raise.error, allowed)) continue;
      Diagnostic& diagnostic = ReportEscape(id, raise);
      causes_.Explain(raise.cause, "throws", diagnostic);

      // What seems to catch or declare it may be another type of the same name.
      const auto is_namesake = [&](TypeId other) {
        return other != raise.error && program_.Describe(other) == program_.Describe(raise.error);
      };
      const auto namesake = std::ranges::find_if(allowed, is_namesake);
      const TypeId other = namesake != allowed.end() ? *namesake : raise.caught_namesake;
      if (other) diagnostic.message += check::TellApart(program_, raise.error, other);
    }
  }

  Diagnostic& ReportEscape(FunctionId id, const Raise& raise) {
    const Function& function = program_[id];
    const std::string error = program_.Describe(raise.error);
    const std::string what = fmt::format(
        "{} can throw `{}`", raise.cause.callee ? "`" + program_.Describe(raise.cause.callee) + "`" : "this", error);

    if (function.kind == FunctionKind::kMain) {
      return diagnostics_.Error(raise.cause.span, "THROWS", what + ", and nothing catches it")
          .Help(fmt::format("put it in a `try` block with `catch {} error`", error));
    }

    if (IsClosure(program_, function)) {
      return diagnostics_.Error(raise.cause.span, "CALLBACK", what + ", but a function value must not fail")
          .Help("call a function that catches the error");
    }

    const std::string name = program_.Describe(id);
    return diagnostics_.Error(raise.cause.span, "THROWS", fmt::format("{}, which `{}` does not declare", what, name))
        .Help(function.written_errors ? fmt::format("catch it, or add `{}` to the `unless` clause of `{}`", error, name)
                                      : fmt::format("catch it, or add `unless {}` to the header of `{}`", error, name));
  }

  void CheckConformance(const TypeDecl& decl, const Conformance& conformance) {
    const FunctionId method = conformance.implementation.function;
    if (program_[method].errors.empty()) return;

    const Substitution theirs = SubstitutionFor(program_, conformance, conformance.signature);
    std::vector<TypeId> allowed = program_[conformance.signature.function].errors;
    for (TypeId& error : allowed) error = program_.types.Substitute(error, theirs);
    const Substitution ours = SubstitutionFor(program_, conformance, conformance.implementation);

    for (TypeId error : program_[method].errors) {
      if (IsCovered(program_, program_.types.Substitute(error, ours), allowed)) continue;
      const std::string name = program_.Describe(error);
      Diagnostic& diagnostic =
          ReportNonconformance(program_, decl, conformance, fmt::format("can throw `{}`", name), diagnostics_);
      causes_.Explain({{}, method, error}, "throws", diagnostic);
      diagnostic.Help(fmt::format("catch it, or add `unless {}` to the interface's method", name));
    }
  }

  void CheckDrop(FunctionId drop) {
    for (TypeId error : program_[drop].errors) {
      Diagnostic& diagnostic =
          diagnostics_.Error(program_[drop].span, "EFFECT",
                             fmt::format("`drop` must not fail, but can throw `{}`", program_.Describe(error)));
      causes_.Explain({{}, drop, error}, "throws", diagnostic.Help("catch the error inside `drop`"));
    }
  }

  Program& program_;
  Diagnostics& diagnostics_;
  Causes<TypeId> causes_;
};

}  // namespace

void InferErrors(Program& program, const CallGraph& graph, Diagnostics& diagnostics) {
  Errors(program, diagnostics).Run(graph);
}

}  // namespace august::analysis
