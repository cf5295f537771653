// Function values. Each becomes a class that implements the expected interface:
//
//   limit = 3                          Closure(int limit) implements Test:
//   keep(test=(int n) => n < limit)        accepts(int n): return n < self.limit

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

/// `tree` is a lambda, or names the function `named`.
ExprId InferClosure(Body& body, const syntax::Expr& tree, FunctionId named, TypeId hint);

/// A call that passes the body's parameters on, in order. A `forward` is made of these two as well.
ExprId CallWithOwnParameters(Body& body, FunctionId target, Span span);
void SetBodyToReturn(Body& body, ExprId value);

}  // namespace august::check
