#include "compiler/analysis/flow/walker.h"

namespace august::analysis {

void Walker::VisitBlock(const Block& block) {
  for (StmtId id : block.statements) VisitStmt(program_[id]);
}

void Walker::VisitStmt(const Stmt& stmt) {
  Walk(stmt.value);
  Walk(stmt.object);
  Walk(stmt.body);
  WalkArms(stmt.arms);
  Walk(stmt.other);
}

void Walker::VisitExpr(const Expr& expr) {
  if (expr.kind == ExprKind::kCall) {
    const Call& call = program_[expr.call];
    Walk(call.receiver);
    for (const Argument& argument : call.arguments) Walk(argument.value);
  } else if (expr.kind == ExprKind::kComprehension) {
    Walk(expr.operands[0]);
    Walk(expr.block);
    if (expr.operands.size() > 2) Walk(expr.operands[2]);
    Walk(expr.operands[1]);
  } else {
    for (ExprId operand : expr.operands) Walk(operand);
    WalkArms(expr.arms);
  }
}

void Walker::WalkArms(const ThinList<Arm>& arms) {
  for (const Arm& arm : arms) {
    Walk(arm.body);
    Walk(arm.value);
  }
}

}  // namespace august::analysis
