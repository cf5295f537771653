// Patterns that take a value apart, and the arms of `match`.

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/coverage.h"
#include "compiler/check/bodies/unify.h"
#include "compiler/check/declarations/type_names.h"
#include "support/text.h"

namespace august::check {
namespace {

/// Literal arms use `==`, so a number is widened to meet them, unless an arm needs it as it is.
TypeId ComparedType(Context& context, TypeId subject, const std::vector<syntax::Arm>& arms) {
  if (!IsNumber(context.program.types.WithoutOptional(subject))) return subject;
  TypeId type = subject;
  for (const syntax::Arm& arm : arms) {
    if (arm.kind == syntax::Arm::Kind::kSome) return subject;
    if (arm.literal && arm.literal->kind == syntax::ExprKind::kInt) type = Widest(context, type, kIntType);
    if (arm.literal && arm.literal->kind == syntax::ExprKind::kFloat) type = Widest(context, type, kFloatType);
  }
  return type;
}

}  // namespace

LocalId BodyChecker::BindPattern(const syntax::Pattern& pattern, TypeId type, Block& block) {
  if (pattern.kind == syntax::Pattern::Kind::kName) return Declare(pattern.name, type, LocalKind::kPattern, "PATTERN");
  const LocalId whole = Temporary(type, pattern.span);
  BindElements(pattern, whole, block);
  return whole;
}

void BodyChecker::BindPart(const syntax::Pattern& pattern, ExprId value, Block& block) {
  context_.Spend(1, pattern.span);
  Block parts;
  EmitDeclare(block, BindPattern(pattern, TypeOf(value), parts), value);
  block.statements.insert(block.statements.end(), parts.statements.begin(), parts.statements.end());
}

void BodyChecker::BindElements(const syntax::Pattern& pattern, LocalId whole, Block& block) {
  const TypeId id = program_[whole].type;
  const Type& type = program_[id];
  const bool is_tuple = pattern.kind == syntax::Pattern::Kind::kTuple;
  const bool fits = is_tuple ? type.kind == TypeKind::kTuple && type.arguments.size() == pattern.elements.size()
                             : program_.Is(id, DeclKind::kRecord);
  if (!fits && !type.has_invalid) {
    context_.Error(pattern.span, "PATTERN", "this pattern takes apart a {}, but the value is `{}`",
                   is_tuple ? "tuple of " + Count(pattern.elements.size(), "cell") : "record", context_.Describe(id));
  }
  for (size_t index = 0; index < pattern.elements.size(); ++index) {
    const syntax::Pattern& element = pattern.elements[index];
    const FieldId field = fits && !is_tuple ? FindField(id, element.field, "PATTERN") : FieldId();
    if (field) {
      BindPart(element, ReadField(Read(whole, element.span), field, element.span), block);
    } else {
      BindPart(element, fits && is_tuple ? Cell(Read(whole, element.span), index, element.span) : Invalid(element.span),
               block);
    }
  }
}

ExprId BodyChecker::CheckArms(const syntax::Expr& subject_tree, const std::vector<syntax::Arm>& trees, TypeId hint,
                              std::vector<Arm>& arms) {
  ExprId subject = Value(subject_tree);
  const bool tests_null = std::any_of(trees.begin(), trees.end(), [](const syntax::Arm& tree) {
    return tree.kind == syntax::Arm::Kind::kNull || tree.kind == syntax::Arm::Kind::kSome;
  });
  if (tests_null) subject = AsDeclared(subject);
  subject = Coerce(subject, ComparedType(context_, TypeOf(subject), trees));

  Coverage coverage(context_, TypeOf(subject));
  const Facts before = facts_;
  Facts after = Facts::Unreachable();
  for (const syntax::Arm& tree : trees) {
    facts_ = before;
    {
      const Scope scope(*this);
      Arm arm = CheckArmTest(tree, subject);
      coverage.Add(tree, arm);
      if (tree.value) {
        arm.value = Infer(*tree.value, hint);
      } else {
        arm.body = CheckBlock(tree.body);
      }
      arms.push_back(arm);
    }
    after.Merge(facts_);
  }
  coverage.Finish(subject_tree.span);
  facts_ = trees.empty() ? before : after;
  return subject;
}

Arm BodyChecker::CheckArmTest(const syntax::Arm& tree, ExprId subject) {
  using Kind = syntax::Arm::Kind;
  const TypeId type = TypeOf(subject);
  const TypeId present = types_.WithoutOptional(type);
  Arm arm = {.span = tree.span};
  if (tree.kind == Kind::kNull || tree.kind == Kind::kSome) {
    arm.test = tree.kind == Kind::kNull ? Arm::Test::kNull : Arm::Test::kSome;
    if (type == present && type != kInvalidType) {
      context_.Error(tree.span, "MATCH", "this arm needs an optional subject, not `{}`", context_.Describe(type));
    }
    if (tree.kind == Kind::kNull) return arm;
    arm.local = Declare(tree.name, present, LocalKind::kPattern, "PATTERN");
    if (program_[subject].kind == ExprKind::kLocal && type != present) facts_.Narrow(program_[subject].local);
  } else if (tree.kind == Kind::kLiteral) {
    arm.test = Arm::Test::kLiteral;
    arm.literal = Check(*tree.literal, type, "MATCH");
  } else if (tree.kind == Kind::kType) {
    arm.test = Arm::Test::kType;
    arm.type = ResolveType(context_, type_scope_, tree.type);
    const bool is_concrete = program_.Is(arm.type, DeclKind::kClass) || program_.Is(arm.type, DeclKind::kRecord);
    const bool is_open = program_[present].kind == TypeKind::kParameter;
    if (arm.type != kInvalidType && (!is_concrete || !tree.type.arguments.empty())) {
      context_.Error(tree.type.span, "MATCH", "`when` tests for a class or record without type arguments, not `{}`",
                     context_.Describe(arm.type));
    } else if (!is_open && !context_.IsIncomplete(arm.type) && !program_.IsAssignable(arm.type, present)) {
      context_.Error(tree.type.span, "MATCH", "`{}` is never `{}`", context_.Describe(type),
                     context_.Describe(arm.type));
    }
    arm.local = Declare(tree.name, arm.type, LocalKind::kPattern, "PATTERN");
  }
  return arm;
}

ExprId BodyChecker::InferMatch(const syntax::Expr& tree, TypeId hint) {
  Expr match = {.kind = ExprKind::kMatch, .span = tree.span};
  match.operands = {CheckArms(tree.operands[0], tree.arms, hint, match.arms)};
  for (Arm& arm : match.arms) {
    if (TypeOf(arm.value) != kVoidType) continue;
    context_.Error(program_[arm.value].span, "MATCH", "this arm gives no value");
    arm.value = Invalid(arm.span);
  }
  return JoinArms(std::move(match), hint, "MATCH");
}

ExprId BodyChecker::JoinArms(Expr match, TypeId hint, const char* code) {
  if (match.arms.empty()) return Invalid(match.span);
  match.type = TypeOf(match.arms[0].value);
  for (const Arm& arm : match.arms) {
    const TypeId widest = Widest(context_, match.type, TypeOf(arm.value));
    if (!widest && hint && !HasHole(context_, hint)) {
      match.type = hint;
      break;
    }
    if (!widest) {
      context_.Error(program_[arm.value].span, code, "this is `{}`, but the alternative before it is `{}`",
                     context_.Describe(TypeOf(arm.value)), context_.Describe(match.type));
    }
    match.type = widest ? WithinSizeLimit(context_, widest, match.span) : kInvalidType;
  }
  if (match.type == kInvalidType) return Invalid(match.span);
  if (!HasHole(context_, match.type)) {
    for (Arm& arm : match.arms) arm.value = Coerce(arm.value, match.type, code);
  }
  return Add(std::move(match));
}

}  // namespace august::check
