// Visits a body in the order of evaluation. The parser limits nesting, so recursion is safe.

#pragma once

#include "compiler/analysis/flow/vocabulary.h"

namespace august::analysis {

/// Each Visit method by default visits the node's parts, so an override calls it to go on downwards.
class Walker {
 public:
  explicit Walker(const Program& program) : program_(program) {}
  virtual ~Walker() = default;

  /// An absent node is skipped.
  void Walk(BlockId id) {
    if (id) VisitBlock(program_[id]);
  }
  void Walk(ExprId id) {
    if (id) VisitExpr(program_[id]);
  }

 protected:
  virtual void VisitBlock(const Block& block);
  virtual void VisitStmt(const Stmt& stmt);
  virtual void VisitExpr(const Expr& expr);

  const Program& program() const { return program_; }

 private:
  void WalkArms(const ThinList<Arm>& arms);

  const Program& program_;
};

}  // namespace august::analysis
