// Calls of the built-in functions and methods.

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

ExprId InferBuiltinCall(Body& body, const syntax::Expr& tree, const BuiltinInfo& info, ExprId receiver);
TypeId TypeOfShape(Context& context, Shape shape, ExprId receiver);

}  // namespace august::check
