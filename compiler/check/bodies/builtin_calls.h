// Calls of the functions and methods that model/builtins.h lists.

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

ExprId InferBuiltinCall(Body& body, const syntax::Expr& tree, const BuiltinInfo& info, ExprId receiver);

}  // namespace august::check
