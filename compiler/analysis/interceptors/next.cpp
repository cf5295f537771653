// An interceptor continues to its target at most once.

#include <optional>

#include "compiler/analysis/flow/flow_walker.h"
#include "compiler/analysis/flow/queries.h"
#include "compiler/analysis/interceptors/passes.h"

namespace august::analysis {
namespace {

struct EarlierNext {
  bool Join(const EarlierNext& other) {
    if (span || !other.span) return false;
    span = other.span;
    return true;
  }

  std::optional<Span> span;
};

class NextOnce : public FlowWalker<EarlierNext> {
 public:
  using FlowWalker::FlowWalker;

 private:
  void VisitExpr(const Expr& expr) override {
    FlowWalker::VisitExpr(expr);

    if (expr.kind == ExprKind::kCall && program()[expr.call].kind == CallKind::kNext) {
      if (const std::optional<Span> earlier = facts().span) {
        Report(expr.span, "NEXT", "`next` may already have been called")
            .Related(*earlier, *earlier == expr.span ? "here, in an earlier pass of the loop" : "it is called here")
            .Help("call it at most once on any path, and keep its result in a variable");
      }
      facts().Join({expr.span});
    }

    if (MayRaise(program(), expr)) MayThrow();
  }
};

}  // namespace

void CheckNext(const Program& program, Diagnostics& diagnostics) {
  for (const Function& function : program.functions) {
    if (function.name == "around") NextOnce(program).Solve(function.body, diagnostics);
  }
}

}  // namespace august::analysis
