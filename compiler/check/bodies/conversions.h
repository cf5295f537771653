// Fits values to the slots that they go into: variables, fields, parameters, results and elements.
//
// Each function returns the expression to use in place of `value`. After reporting a mistake, that is an invalid one.

#pragma once

#include "compiler/check/context/context.h"

namespace august::check {

/// The value as exactly that type. A mismatch is reported under `code`.
ExprId Coerce(Context& context, ExprId value, TypeId type, const char* code = "TYPE");
/// Refuses a value whose type still has a hole, such as `[]` with nothing to say what it holds.
ExprId Settle(Context& context, ExprId value);
ExprId RefuseVoid(Context& context, ExprId value);
ExprId RefuseOptional(Context& context, ExprId value);
/// Undoes the narrowing of a local, for a construct that tests for null.
ExprId AsDeclared(Context& context, ExprId value);
/// Asks the analysis to prove that nothing can change the value, unless its type already says so.
ExprId Frozen(Context& context, ExprId value, FrozenUse use);

/// Brings two operands to the one type in which they are compared. False after reporting that there is none.
bool MakeComparable(Context& context, ExprId& left, ExprId& right, Span span);
/// Gives a match expression the type that its arms share.
ExprId JoinArms(Context& context, Expr match, TypeId hint, const char* code);

}  // namespace august::check
