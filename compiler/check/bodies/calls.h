// Calls of what the source declares: finding the callee, matching labels, and inferring type arguments.

#pragma once

#include "compiler/check/bodies/body.h"

namespace august::check {

/// Whether it is the method that runs when an object ends.
bool IsDrop(const Program& program, const MethodRef& method);

ExprId InferCall(Body& body, const syntax::Expr& tree);
/// `record with (field=value)`, which is a call of the record's constructor.
ExprId InferWith(Body& body, const syntax::Expr& tree);

}  // namespace august::check
