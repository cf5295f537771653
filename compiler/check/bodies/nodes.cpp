#include "compiler/check/bodies/nodes.h"

#include <utility>

#include "compiler/check/types/type_names.h"

namespace august::check {

ExprId Wrap(Context& context, ExprKind kind, TypeId type, ExprId operand) {
  return Add(context, {.kind = kind, .type = type, .span = context.program[operand].span, .operands = {operand}});
}

ExprId String(Context& context, std::string text, Span span) {
  context.program.strings.push_back(std::move(text));
  const auto index = static_cast<int64_t>(context.program.strings.size() - 1);
  return Add(context, {.kind = ExprKind::kString, .type = kStringType, .span = span, .integer = index});
}

LocalId Temporary(Context& context, TypeId type, Span span) {
  return context.program.locals.Add({.span = span, .type = type, .kind = LocalKind::kTemporary});
}

ExprId Cell(Context& context, ExprId tuple, size_t index, Span span) {
  return Add(context, {.kind = ExprKind::kTupleCell,
                       .type = context.program[context.TypeOf(tuple)].arguments[index],
                       .span = span,
                       .integer = static_cast<int64_t>(index),
                       .operands = {tuple}});
}

ExprId AddCall(Context& context, Call call, TypeId result, Span span) {
  if (context.program[result].has_invalid) return Invalid(context, span);
  return Add(context, {.kind = ExprKind::kCall,
                       .type = WithinSizeLimit(context, result, span),
                       .span = span,
                       .call = context.program.calls.Add(std::move(call))});
}

ExprId Copy(Context& context, ExprId literal, const Substitution& view) {
  Program& program = context.program;
  if (!context.Spend(1, program[literal].span)) return Invalid(context, program[literal].span);

  Expr copy = program[literal];
  copy.type = context.program.types.Substitute(copy.type, view);
  for (ExprId& operand : copy.operands) operand = Copy(context, operand, view);
  return Add(context, std::move(copy));
}

void Emit(Context& context, Block& block, Stmt statement) {
  block.statements.push_back(context.program.statements.Add(std::move(statement)));
}

void EmitDeclare(Context& context, Block& block, LocalId local, ExprId value) {
  Emit(context, block,
       {.kind = StmtKind::kDeclare, .span = context.program[local].span, .local = local, .value = value});
}

}  // namespace august::check
