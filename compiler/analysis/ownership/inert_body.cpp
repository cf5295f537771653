#include "compiler/analysis/ownership/inert_body.h"

#include <algorithm>

#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/flow/walker.h"
#include "compiler/analysis/ownership/origins.h"

namespace august::analysis {
namespace {

/// Lists what is harmless, so that a new kind of statement is traced until someone adds it here.
bool IsHarmless(StmtKind kind) {
  return kind == StmtKind::kEvaluate || kind == StmtKind::kDeclare || kind == StmtKind::kReturn ||
         kind == StmtKind::kThrow || kind == StmtKind::kIf || kind == StmtKind::kBlock;
}

bool OnlyReadsInputs(const Program& program, const Call& call) {
  const auto is_read = [&](const Argument& argument) {
    return argument.value && program.ModeOf(call, argument) == Mode::kManaged;
  };
  return !MutatesReceiver(program, call) && std::ranges::all_of(call.arguments, is_read);
}

class InertBody : public Walker {
 public:
  using Walker::Walker;

  bool is_inert = true;

 private:
  void VisitStmt(const Stmt& stmt) override {
    if (!IsHarmless(stmt.kind) || (stmt.local && program()[stmt.local].mode != Mode::kManaged)) is_inert = false;
    if (is_inert) Walker::VisitStmt(stmt);
  }

  void VisitExpr(const Expr& expr) override {
    if (!IsInert(program(), expr.type) || IsStart(expr) || expr.kind == ExprKind::kFrozen) is_inert = false;
    if (expr.kind == ExprKind::kCall && !OnlyReadsInputs(program(), program()[expr.call])) is_inert = false;
    if (is_inert) Walker::VisitExpr(expr);
  }
};

}  // namespace

bool HasInertBody(const Program& program, const Function& function) {
  InertBody walker(program);
  walker.Walk(function.body);
  return walker.is_inert;
}

}  // namespace august::analysis
