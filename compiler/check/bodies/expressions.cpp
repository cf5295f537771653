// Scalars, members, operators and tasks.

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/unify.h"
#include "compiler/check/declarations/type_names.h"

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

}  // namespace

ExprId BodyChecker::Infer(const syntax::Expr& tree, TypeId hint) {
  if (!context_.Spend(1, tree.span)) return Invalid(tree.span);
  if (hint == context_.hole) hint = {};
  switch (tree.kind) {
    case Kind::kNull:
      return Add({.kind = ExprKind::kNull, .type = kNullType, .span = tree.span});
    case Kind::kBool:
      return Add({.kind = ExprKind::kBool, .type = kBoolType, .span = tree.span, .integer = tree.integer});
    case Kind::kInt:
      return Add({.kind = ExprKind::kInt, .type = kIntType, .span = tree.span, .integer = tree.integer});
    case Kind::kFloat:
      return Add({.kind = ExprKind::kFloat, .type = kFloatType, .span = tree.span, .real = tree.real});
    case Kind::kString:
      return String(tree.text, tree.span);
    case Kind::kTemplate:
      return InferTemplate(tree);
    case Kind::kName:
      return InferName(tree, hint);
    case Kind::kMember:
      return InferMember(tree);
    case Kind::kCall:
      return InferCall(tree);
    case Kind::kIndex:
      return InferIndex(tree);
    case Kind::kWith:
      return InferWith(tree);
    case Kind::kNegate:
      return InferNegate(tree);
    case Kind::kNot:
      return CheckCondition(tree).value;
    case Kind::kBinary:
      if (tree.op == Token::kOtherwise) return InferOtherwise(tree, hint);
      if (IsOperator(tree, Token::kAnd, Token::kOr)) return CheckCondition(tree).value;
      return IsOperator(tree, Token::kEqual, Token::kNotEqual) ? InferEquality(tree) : InferArithmetic(tree);
    case Kind::kStart:
    case Kind::kStartWorker:
      return InferStart(tree);
    case Kind::kWait:
      return InferWait(tree);
    case Kind::kList:
      return InferCollection(TypeKind::kList, tree.operands, hint, tree.span);
    case Kind::kTuple:
      return InferCollection(TypeKind::kTuple, tree.operands, hint, tree.span);
    case Kind::kSet:
      return InferCollection(TypeKind::kSet, tree.operands, hint, tree.span);
    case Kind::kMap:
      return InferCollection(TypeKind::kMap, tree.operands, hint, tree.span);
    case Kind::kComprehension:
      return InferComprehension(tree, hint);
    case Kind::kMatch:
      return InferMatch(tree, hint);
    case Kind::kLambda:
      return InferClosure(tree, {}, hint);
  }
  Panic("unknown kind of expression");
}

ExprId BodyChecker::String(std::string text, Span span) {
  program_.strings.push_back(std::move(text));
  const auto index = static_cast<int64_t>(program_.strings.size() - 1);
  return Add({.kind = ExprKind::kString, .type = kStringType, .span = span, .integer = index});
}

ExprId BodyChecker::InferMember(const syntax::Expr& tree) {
  const syntax::Expr& holder = tree.operands[0];
  // Even an unfinished `self` may be asked for a field.
  const bool is_self = function_.self && holder.kind == Kind::kName && FindLocal(holder.name.text) == function_.self;
  const ExprId object = is_self ? Read(function_.self, holder.span) : Present(holder);
  const FieldId field = FindField(TypeOf(object), tree.name, "TYPE");
  return field ? ReadField(object, field, tree.span) : Invalid(tree.span);
}

ExprId BodyChecker::InferTemplate(const syntax::Expr& tree) {
  Expr node = {.kind = ExprKind::kInterpolate, .type = kStringType, .span = tree.span};
  for (const syntax::Expr& piece : tree.operands) {
    node.operands.push_back(Value(piece));
    const TypeId type = types_.WithoutOptional(TypeOf(node.operands.back()));
    if (IsValue(type) || type == kNullType || type == kInvalidType) continue;
    context_.Error(piece.span, "INTERPOLATION", "`{}` cannot be put into text", context_.Describe(type))
        .Help("only numbers, `bool`, `string` and null can");
  }
  return Add(std::move(node));
}

ExprId BodyChecker::InferNegate(const syntax::Expr& tree) {
  const ExprId operand = Present(tree.operands[0]);
  const TypeId type = TypeOf(operand);
  if (IsNumber(type)) return Add({.kind = ExprKind::kNegate, .type = type, .span = tree.span, .operands = {operand}});
  if (type != kInvalidType) context_.Error(tree.span, "TYPE", "`-` needs a number, not `{}`", context_.Describe(type));
  return Invalid(tree.span);
}

ExprId BodyChecker::InferArithmetic(const syntax::Expr& tree) {
  const Arithmetic& row = *std::find_if(std::begin(kArithmetic), std::end(kArithmetic),
                                        [&](const Arithmetic& each) { return each.written == tree.op; });
  const bool compares = row.op >= Operator::kLess;
  const ExprId left = Present(tree.operands[0]);
  const ExprId right = Present(tree.operands[1]);
  if (const TypeId type = OperandType(row.op, TypeOf(left), TypeOf(right))) {
    return Add({.kind = ExprKind::kBinary,
                .op = row.op,
                .type = compares ? kBoolType : type,
                .span = tree.span,
                .operands = {Coerce(left, type), Coerce(right, type)}});
  }
  if (TypeOf(left) != kInvalidType && TypeOf(right) != kInvalidType) {
    Diagnostic& finding = context_.Error(tree.span, "TYPE", "`{}` cannot take `{}` and `{}`", row.spelling,
                                         context_.Describe(TypeOf(left)), context_.Describe(TypeOf(right)));
    const bool has_text = TypeOf(left) == kStringType || TypeOf(right) == kStringType;
    if (has_text && compares) finding.Help("order text with `compare(other=...)`");
    if (has_text && row.op == Operator::kAdd) finding.Help("nothing becomes text by itself; interpolate: `$\"{...}\"`");
    if (row.op == Operator::kRemainder) finding.Help("`%` is for integers");
  }
  return Add({.type = compares ? kBoolType : kInvalidType, .span = tree.span});
}

ExprId BodyChecker::InferEquality(const syntax::Expr& tree) {
  const bool is_equal = tree.op == Token::kEqual;
  ExprId left = RefuseVoid(Infer(tree.operands[0]));
  ExprId right = RefuseVoid(Infer(tree.operands[1]));
  if (program_[left].kind == ExprKind::kNull) std::swap(left, right);
  if (program_[right].kind == ExprKind::kNull) {
    left = AsDeclared(left);
    if (program_[TypeOf(left)].kind == TypeKind::kOptional || TypeOf(left) == kNullType) {
      const ExprId test =
          Add({.kind = ExprKind::kIsNull, .type = kBoolType, .span = tree.span, .operands = {Settle(left)}});
      return is_equal ? test : Wrap(ExprKind::kNot, kBoolType, test);
    }
  }
  if (!MakeComparable(left, right, tree.span)) return Add({.type = kBoolType, .span = tree.span});
  return Add({.kind = ExprKind::kBinary,
              .op = is_equal ? Operator::kEqual : Operator::kNotEqual,
              .type = kBoolType,
              .span = tree.span,
              .operands = {left, right}});
}

bool BodyChecker::MakeComparable(ExprId& left, ExprId& right, Span span) {
  if (program_[left].kind == ExprKind::kNull) right = AsDeclared(right);
  if (program_[right].kind == ExprKind::kNull) left = AsDeclared(left);
  const TypeId one = TypeOf(left);
  const TypeId other = TypeOf(right);
  const TypeId common = Widest(context_, one, other);
  const bool is_never_null = (one == kNullType && common != other) || (other == kNullType && common != one);
  if (common == kInvalidType) return false;
  if (!common || is_never_null) {
    context_.Error(span, "TYPE", "`{}` cannot be compared with `{}`", context_.Describe(one), context_.Describe(other))
        .Help(is_never_null ? "only an `optional` can be null" : "");
    return false;
  }
  if (HasHole(context_, common)) {
    Settle(HasHole(context_, one) ? left : right);
    return false;
  }
  left = Coerce(left, common == kCIntType ? kIntType : common);
  right = Coerce(right, common == kCIntType ? kIntType : common);
  return true;
}

ExprId BodyChecker::InferOtherwise(const syntax::Expr& tree, TypeId hint) {
  ExprId subject = AsDeclared(Value(tree.operands[0]));
  const TypeId present = types_.WithoutOptional(TypeOf(subject));
  const ExprId fallback = RefuseVoid(Infer(tree.operands[1], hint ? hint : present == kNullType ? TypeId() : present));
  if (present == kInvalidType) return Invalid(tree.span);
  Expr match = {.kind = ExprKind::kMatch, .span = tree.span};
  if (present != kNullType) {
    subject = Coerce(subject, types_.Optional(present));
    const Span span = program_[subject].span;
    const LocalId local = Temporary(present, span);
    match.arms.push_back({.test = Arm::Test::kSome, .span = span, .local = local, .value = Read(local, span)});
  }
  match.operands = {subject};
  match.arms.push_back({.test = Arm::Test::kNull, .span = tree.operands[1].span, .value = fallback});
  return JoinArms(std::move(match), hint, "TYPE");
}

ExprId BodyChecker::InferStart(const syntax::Expr& tree) {
  const ExprId operand = Infer(tree.operands[0]);
  if (TypeOf(operand) == kInvalidType) return Invalid(tree.span);
  const bool is_worker = tree.kind == Kind::kStartWorker;
  const CallId call = program_[operand].call;
  if (!call || (program_[call].kind != CallKind::kFunction && program_[call].kind != CallKind::kMethod)) {
    context_.Error(tree.operands[0].span, is_worker ? "WORKER" : "CONCURRENCY",
                   "only a call of a declared function{} can be started", is_worker ? "" : " or method");
    return Invalid(tree.span);
  }
  return Add({.kind = is_worker ? ExprKind::kStartWorker : ExprKind::kStart,
              .type = WithinSizeLimit(context_, types_.Make(TypeKind::kTask, {TypeOf(operand)}), tree.span),
              .span = tree.span,
              .operands = {operand}});
}

ExprId BodyChecker::InferWait(const syntax::Expr& tree) {
  Expr node = {.kind = ExprKind::kWait, .span = tree.span};
  std::vector<TypeId> results;
  for (const syntax::Expr& operand : tree.operands) {
    node.operands.push_back(Present(operand));
    const TypeId type = TypeOf(node.operands.back());
    const bool is_list = program_[type].kind == TypeKind::kList;
    const Type& task = program_[is_list ? program_[type].arguments[0] : type];
    if (task.kind == TypeKind::kTask) {
      const TypeId result = task.arguments[0];
      results.push_back(is_list && result != kVoidType ? types_.List(result) : result);
    } else if (type != kInvalidType) {
      context_.Error(operand.span, "CONCURRENCY", "`wait for` needs a task or a list of tasks, not `{}`",
                     context_.Describe(type));
    }
  }
  if (results.size() < tree.operands.size()) return Invalid(tree.span);
  if (results.size() == 1 || std::count(results.begin(), results.end(), kVoidType) == std::ssize(results)) {
    node.type = results[0];
  } else {
    std::replace(results.begin(), results.end(), kVoidType, kNullType);
    node.type = WithinSizeLimit(context_, types_.Make(TypeKind::kTuple, std::move(results)), tree.span);
  }
  return Add(std::move(node));
}

BodyChecker::Condition BodyChecker::CheckCondition(const syntax::Expr& tree) {
  if (tree.kind == Kind::kNot) {
    Condition inner = CheckCondition(tree.operands[0]);
    return {Add({.kind = ExprKind::kNot, .type = kBoolType, .span = tree.span, .operands = {inner.value}}),
            std::move(inner.if_false), std::move(inner.if_true)};
  }
  if (IsOperator(tree, Token::kAnd, Token::kOr)) {
    const bool is_and = tree.op == Token::kAnd;
    const Condition left = CheckCondition(tree.operands[0]);
    Facts before = std::exchange(facts_, is_and ? left.if_true : left.if_false);
    Condition both = CheckCondition(tree.operands[1]);
    facts_ = std::move(before);
    (is_and ? both.if_false : both.if_true).Merge(is_and ? left.if_false : left.if_true);
    both.value = Add({.kind = is_and ? ExprKind::kAnd : ExprKind::kOr,
                      .type = kBoolType,
                      .span = tree.span,
                      .operands = {left.value, both.value}});
    return both;
  }
  Condition condition = {Check(tree, kBoolType), facts_, facts_};
  const Expr* test = &program_[condition.value];
  const bool is_negated = test->kind == ExprKind::kNot;
  if (is_negated) test = &program_[test->operands[0]];
  if (test->kind == ExprKind::kIsNull) {
    const Expr& tested = program_[test->operands[0]];
    if (tested.kind == ExprKind::kLocal && tested.type != kNullType) {
      (is_negated ? condition.if_true : condition.if_false).Narrow(tested.local);
    }
  }
  return condition;
}

}  // namespace august::check
