#include "compiler/check/bodies/operators.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/nodes.h"

namespace august::check {
namespace {

using Kind = syntax::ExprKind;
using Token = syntax::Operator;

struct Arithmetic {
  Token written;
  Operator op;
  std::string_view spelling;
};

constexpr Arithmetic kArithmetic[] = {
    {Token::kAdd, Operator::kAdd, "+"},
    {Token::kSubtract, Operator::kSubtract, "-"},
    {Token::kMultiply, Operator::kMultiply, "*"},
    {Token::kDivide, Operator::kDivide, "/"},
    {Token::kRemainder, Operator::kRemainder, "%"},
    {Token::kLess, Operator::kLess, "<"},
    {Token::kLessEqual, Operator::kLessEqual, "<="},
    {Token::kGreater, Operator::kGreater, ">"},
    {Token::kGreaterEqual, Operator::kGreaterEqual, ">="},
};

bool IsOperator(const syntax::Expr& tree, Token one, Token other) {
  return tree.kind == Kind::kBinary && (tree.op == one || tree.op == other);
}

/// The type in which an operator works on its operands; absent if it cannot.
TypeId OperandType(Operator op, TypeId left, TypeId right) {
  if (IsInteger(left) && IsInteger(right)) return kIntType;
  if (IsNumber(left) && IsNumber(right) && op != Operator::kRemainder) return kFloatType;
  return left == kStringType && right == kStringType && op == Operator::kAdd ? kStringType : TypeId();
}

ExprId InferArithmetic(Body& body, const syntax::Expr& tree) {
  const Arithmetic& row = *std::find_if(std::begin(kArithmetic), std::end(kArithmetic),
                                        [&](const Arithmetic& each) { return each.written == tree.op; });
  const bool compares = row.op >= Operator::kLess;

  const ExprId left = Present(body, tree.operands[0]);
  const ExprId right = Present(body, tree.operands[1]);

  if (const TypeId type = OperandType(row.op, body.TypeOf(left), body.TypeOf(right))) {
    return Add(body.context, {.kind = ExprKind::kBinary,
                              .op = row.op,
                              .type = compares ? kBoolType : type,
                              .span = tree.span,
                              .operands = {Coerce(body.context, left, type), Coerce(body.context, right, type)}});
  }

  if (body.TypeOf(left) != kInvalidType && body.TypeOf(right) != kInvalidType) {
    Diagnostic& finding =
        body.context.Error(tree.span, "TYPE", "`{}` cannot take `{}` and `{}`", row.spelling,
                           body.context.Describe(body.TypeOf(left)), body.context.Describe(body.TypeOf(right)));
    const bool has_text = body.TypeOf(left) == kStringType || body.TypeOf(right) == kStringType;
    if (has_text && compares) finding.Help("order text with `compare(other=...)`");
    if (has_text && row.op == Operator::kAdd) finding.Help("nothing becomes text by itself; interpolate: `$\"{...}\"`");
    if (row.op == Operator::kRemainder) finding.Help("`%` is for integers");
  }

  return Add(body.context, {.type = compares ? kBoolType : kInvalidType, .span = tree.span});
}

ExprId InferEquality(Body& body, const syntax::Expr& tree) {
  const bool is_equal = tree.op == Token::kEqual;
  ExprId left = RefuseVoid(body.context, Infer(body, tree.operands[0]));
  ExprId right = RefuseVoid(body.context, Infer(body, tree.operands[1]));

  // A test against null has a node of its own, since it can narrow a local.
  if (body.program[left].kind == ExprKind::kNull) std::swap(left, right);
  if (body.program[right].kind == ExprKind::kNull) {
    left = AsDeclared(body.context, left);
    if (body.program[body.TypeOf(left)].kind == TypeKind::kOptional || body.TypeOf(left) == kNullType) {
      const ExprId test = Add(
          body.context,
          {.kind = ExprKind::kIsNull, .type = kBoolType, .span = tree.span, .operands = {Settle(body.context, left)}});
      return is_equal ? test : Wrap(body.context, ExprKind::kNot, kBoolType, test);
    }
  }

  if (!MakeComparable(body.context, left, right, tree.span))
    return Add(body.context, {.type = kBoolType, .span = tree.span});
  return Add(body.context, {.kind = ExprKind::kBinary,
                            .op = is_equal ? Operator::kEqual : Operator::kNotEqual,
                            .type = kBoolType,
                            .span = tree.span,
                            .operands = {left, right}});
}

ExprId InferOtherwise(Body& body, const syntax::Expr& tree, TypeId hint) {
  ExprId subject = AsDeclared(body.context, Value(body, tree.operands[0]));
  const TypeId present = body.types.WithoutOptional(body.TypeOf(subject));
  const ExprId fallback = RefuseVoid(body.context, Infer(body, tree.operands[1],
                                                         hint                   ? hint
                                                         : present == kNullType ? TypeId()
                                                                                : present));
  if (present == kInvalidType) return Invalid(body.context, tree.span);

  Expr match = {.kind = ExprKind::kMatch, .span = tree.span};
  if (present != kNullType) {
    subject = Coerce(body.context, subject, body.types.Optional(present));
    const Span span = body.program[subject].span;
    const LocalId local = Temporary(body.context, present, span);
    match.arms.push_back(
        {.test = Arm::Test::kSome, .span = span, .local = local, .value = body.names.Read(local, span)});
  }

  match.operands = {subject};
  match.arms.push_back({.test = Arm::Test::kNull, .span = tree.operands[1].span, .value = fallback});
  return JoinArms(body.context, std::move(match), hint, "TYPE");
}

}  // namespace

ExprId InferBinary(Body& body, const syntax::Expr& tree, TypeId hint) {
  if (tree.op == Token::kOtherwise) return InferOtherwise(body, tree, hint);
  if (IsOperator(tree, Token::kAnd, Token::kOr)) return CheckCondition(body, tree).value;
  return IsOperator(tree, Token::kEqual, Token::kNotEqual) ? InferEquality(body, tree) : InferArithmetic(body, tree);
}

ExprId InferNegate(Body& body, const syntax::Expr& tree) {
  const ExprId operand = Present(body, tree.operands[0]);
  const TypeId type = body.TypeOf(operand);
  if (IsNumber(type))
    return Add(body.context, {.kind = ExprKind::kNegate, .type = type, .span = tree.span, .operands = {operand}});

  if (type != kInvalidType)
    body.context.Error(tree.span, "TYPE", "`-` needs a number, not `{}`", body.context.Describe(type));
  return Invalid(body.context, tree.span);
}

Condition CheckCondition(Body& body, const syntax::Expr& tree) {
  if (tree.kind == Kind::kNot) {
    Condition inner = CheckCondition(body, tree.operands[0]);
    return {
        Add(body.context, {.kind = ExprKind::kNot, .type = kBoolType, .span = tree.span, .operands = {inner.value}}),
        std::move(inner.if_false), std::move(inner.if_true)};
  }

  // The right operand runs only where the left one has not settled the answer.
  if (IsOperator(tree, Token::kAnd, Token::kOr)) {
    const bool is_and = tree.op == Token::kAnd;
    const Condition left = CheckCondition(body, tree.operands[0]);
    Facts before = std::exchange(body.names.facts(), is_and ? left.if_true : left.if_false);
    Condition both = CheckCondition(body, tree.operands[1]);
    body.names.facts() = std::move(before);

    (is_and ? both.if_false : both.if_true).Merge(is_and ? left.if_false : left.if_true);
    both.value = Add(body.context, {.kind = is_and ? ExprKind::kAnd : ExprKind::kOr,
                                    .type = kBoolType,
                                    .span = tree.span,
                                    .operands = {left.value, both.value}});
    return both;
  }

  Condition condition = {Check(body, tree, kBoolType), body.names.facts(), body.names.facts()};
  const Expr* test = &body.program[condition.value];
  const bool is_negated = test->kind == ExprKind::kNot;
  if (is_negated) test = &body.program[test->operands[0]];

  if (test->kind == ExprKind::kIsNull) {
    const Expr& tested = body.program[test->operands[0]];
    if (tested.kind == ExprKind::kLocal && tested.type != kNullType) {
      (is_negated ? condition.if_true : condition.if_false).Narrow(tested.local);
    }
  }
  return condition;
}

}  // namespace august::check
