// Arithmetic, comparisons, `otherwise`, and the conditions that narrow optional locals.

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

/// A bool, and what is known where it is true and where it is false.
struct Condition {
  ExprId value;
  Facts if_true;
  Facts if_false;
};

Condition CheckCondition(Body& body, const syntax::Expr& tree);
ExprId InferBinary(Body& body, const syntax::Expr& tree, TypeId hint);
ExprId InferNegate(Body& body, const syntax::Expr& tree);

}  // namespace august::check
