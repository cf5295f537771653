// Adds expressions and statements to the program. Nothing here knows which body they are for.

#pragma once

#include <string>
#include <utility>

#include "compiler/check/context/context.h"

namespace august::check {

inline ExprId Add(Context& context, Expr node) {
  return context.program.expressions.Add(std::move(node));
}
/// Stands in for an expression whose mistake has been reported.
inline ExprId Invalid(Context& context, Span span) {
  return Add(context, {.type = kInvalidType, .span = span});
}
/// A node with one operand, at the operand's place in the source.
ExprId Wrap(Context& context, ExprKind kind, TypeId type, ExprId operand);
ExprId String(Context& context, std::string text, Span span);
ExprId Cell(Context& context, ExprId tuple, size_t index, Span span);
ExprId AddCall(Context& context, Call call, TypeId result, Span span);
/// A parameter's default for one call, with the callee's type parameters replaced.
ExprId Copy(Context& context, ExprId literal, const Substitution& view);

/// A local without a name.
LocalId Temporary(Context& context, TypeId type, Span span);
void Emit(Context& context, Block& block, Stmt statement);
void EmitDeclare(Context& context, Block& block, LocalId local, ExprId value);

}  // namespace august::check
