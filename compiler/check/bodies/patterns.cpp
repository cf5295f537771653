#include "compiler/check/bodies/patterns.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/conversions.h"
#include "compiler/check/bodies/coverage.h"
#include "compiler/check/bodies/expressions.h"
#include "compiler/check/bodies/members.h"
#include "compiler/check/bodies/nodes.h"
#include "compiler/check/model/namesakes.h"
#include "compiler/check/types/type_names.h"
#include "compiler/check/types/unify.h"
#include "support/text.h"

namespace august::check {
namespace {

/// Literal arms use `==`, so a number is widened to meet them, unless an arm needs it as it is.
TypeId ComparedType(Context& context, TypeId subject, std::span<const syntax::Arm> arms) {
  if (!IsNumber(context.program.types.WithoutOptional(subject))) return subject;

  TypeId type = subject;
  for (const syntax::Arm& arm : arms) {
    if (arm.kind == syntax::Arm::Kind::kSome) return subject;
    if (arm.literal && arm.literal->kind == syntax::ExprKind::kInt) type = Widest(context, type, kIntType);
    if (arm.literal && arm.literal->kind == syntax::ExprKind::kFloat) type = Widest(context, type, kFloatType);
  }
  return type;
}

void BindElements(Body& body, const syntax::Pattern& pattern, LocalId whole, Block& block) {
  const TypeId id = body.program[whole].type;
  const Type& type = body.program[id];

  const bool is_tuple = pattern.kind == syntax::Pattern::Kind::kTuple;
  const bool fits = is_tuple ? type.kind == TypeKind::kTuple && type.arguments.size() == pattern.elements.size()
                             : body.program.Is(id, DeclKind::kRecord);
  if (!fits && !type.has_invalid) {
    body.context.Error(pattern.span, "PATTERN", "this pattern takes apart a {}, but the value is `{}`",
                       is_tuple ? "tuple of " + Count(pattern.elements.size(), "cell") : "record",
                       body.context.Describe(id));
  }

  for (size_t index = 0; index < pattern.elements.size(); ++index) {
    const syntax::Pattern& element = pattern.elements[index];
    const FieldId field = fits && !is_tuple ? FindField(body, id, element.field, "PATTERN") : FieldId();
    if (field) {
      BindPart(body, element, body.names.ReadField(body.names.Read(whole, element.span), field, element.span), block);
    } else {
      BindPart(body, element,
               fits && is_tuple ? Cell(body.context, body.names.Read(whole, element.span), index, element.span)
                                : Invalid(body.context, element.span),
               block);
    }
  }
}

Arm CheckArmTest(Body& body, const syntax::Arm& tree, ExprId subject) {
  using Kind = syntax::Arm::Kind;
  const TypeId type = body.TypeOf(subject);
  const TypeId present = body.types.WithoutOptional(type);
  Arm arm = {.span = tree.span};

  if (tree.kind == Kind::kNull || tree.kind == Kind::kSome) {
    arm.test = tree.kind == Kind::kNull ? Arm::Test::kNull : Arm::Test::kSome;
    if (type == present && type != kInvalidType) {
      body.context.Error(tree.span, "MATCH", "this arm needs an optional subject, not `{}`",
                         body.context.Describe(type));
    }
    if (tree.kind == Kind::kNull) return arm;

    arm.local = body.names.Declare(tree.name, present, LocalKind::kPattern, "PATTERN");
    if (body.program[subject].kind == ExprKind::kLocal && type != present)
      body.names.facts().Narrow(body.program[subject].local);
  } else if (tree.kind == Kind::kLiteral) {
    arm.test = Arm::Test::kLiteral;
    arm.literal = Check(body, *tree.literal, type, "MATCH");
  } else if (tree.kind == Kind::kType) {
    arm.test = Arm::Test::kType;
    arm.type = ResolveType(body.context, body.type_scope, tree.type);
    const bool is_concrete =
        body.program.Is(arm.type, DeclKind::kClass) || body.program.Is(arm.type, DeclKind::kRecord);
    const bool is_open = body.program[present].kind == TypeKind::kParameter;

    if (arm.type != kInvalidType && (!is_concrete || !tree.type.arguments.empty())) {
      body.context.Error(tree.type.span, "MATCH", "`when` tests for a class or record without type arguments, not `{}`",
                         body.context.Describe(arm.type));
    } else if (!is_open && !body.context.IsIncomplete(arm.type) && !body.program.IsAssignable(arm.type, present)) {
      body.context.Error(tree.type.span, "MATCH", "`{}` is never `{}`{}", body.context.Describe(type),
                         body.context.Describe(arm.type), TellApart(body.program, type, arm.type));
    }

    arm.local = body.names.Declare(tree.name, arm.type, LocalKind::kPattern, "PATTERN");
  }
  return arm;
}

}  // namespace

LocalId BindPattern(Body& body, const syntax::Pattern& pattern, TypeId type, Block& block) {
  if (pattern.kind == syntax::Pattern::Kind::kName)
    return body.names.Declare(pattern.name, type, LocalKind::kPattern, "PATTERN");

  const LocalId whole = Temporary(body.context, type, pattern.span);
  BindElements(body, pattern, whole, block);
  return whole;
}

void BindPart(Body& body, const syntax::Pattern& pattern, ExprId value, Block& block) {
  body.context.Spend(1, pattern.span);

  Block parts;
  EmitDeclare(body.context, block, BindPattern(body, pattern, body.TypeOf(value), parts), value);
  block.statements.insert(block.statements.end(), parts.statements.begin(), parts.statements.end());
}

ExprId CheckArms(Body& body, const syntax::Expr& subject_tree, std::span<const syntax::Arm> trees,
                 const ArmChecker& check_rest, ThinList<Arm>& arms) {
  ExprId subject = Value(body, subject_tree);

  const bool tests_null = std::any_of(trees.begin(), trees.end(), [](const syntax::Arm& tree) {
    return tree.kind == syntax::Arm::Kind::kNull || tree.kind == syntax::Arm::Kind::kSome;
  });
  if (tests_null) subject = AsDeclared(body.context, subject);
  subject = Coerce(body.context, subject, ComparedType(body.context, body.TypeOf(subject), trees));

  Coverage coverage(body.context, body.TypeOf(subject));
  const Facts before = body.names.facts();
  Facts after = Facts::Unreachable();
  for (const syntax::Arm& tree : trees) {
    body.names.facts() = before;
    {
      const Names::Scope scope(body.names);
      Arm arm = CheckArmTest(body, tree, subject);
      coverage.Add(tree, arm);
      check_rest(tree, arm);
      arms.push_back(arm);
    }
    after.Merge(body.names.facts());
  }

  coverage.Finish(subject_tree.span);
  body.names.facts() = trees.empty() ? before : after;
  return subject;
}

ExprId InferMatch(Body& body, const syntax::Expr& tree, TypeId hint) {
  Expr match = {.kind = ExprKind::kMatch, .span = tree.span};
  const auto check_value = [&](const syntax::Arm& written, Arm& arm) { arm.value = Infer(body, *written.value, hint); };
  match.operands = {CheckArms(body, tree.operands[0], tree.rare().arms, check_value, match.arms)};

  for (Arm& arm : match.arms) {
    if (body.TypeOf(arm.value) != kVoidType) continue;
    body.context.Error(body.program[arm.value].span, "MATCH", "this arm gives no value");
    arm.value = Invalid(body.context, arm.span);
  }

  return JoinArms(body.context, std::move(match), hint, "MATCH");
}

}  // namespace august::check
