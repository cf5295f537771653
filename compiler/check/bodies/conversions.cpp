// Fits values to the slots that they go into.

#include <algorithm>

#include "compiler/check/bodies/body.h"
#include "compiler/check/bodies/unify.h"

namespace august::check {
namespace {

/// Whether a value of the type could lead to a collection that something can still change.
bool MayChange(const Program& program, TypeId id) {
  const Type& type = program[id];
  if (type.is_immutable) return false;
  if (type.kind == TypeKind::kTuple || type.kind == TypeKind::kOptional) {
    return std::any_of(type.arguments.begin(), type.arguments.end(),
                       [&](TypeId part) { return MayChange(program, part); });
  }
  return type.is_collection() || type.kind == TypeKind::kData || type.kind == TypeKind::kParameter;
}

/// Whether a conversion promises `immutable` of something that was not.
bool GainsImmutable(const Program& program, TypeId from_id, TypeId to_id) {
  const Type& from = program[program.types.WithoutOptional(from_id)];
  const Type& to = program[program.types.WithoutOptional(to_id)];
  if (from.is_immutable || from.kind != to.kind) return false;
  if (to.is_immutable) return true;
  if (to.kind != TypeKind::kTuple) return false;
  for (size_t index = 0; index < to.arguments.size(); ++index) {
    if (GainsImmutable(program, from.arguments[index], to.arguments[index])) return true;
  }
  return false;
}

}  // namespace

ExprId BodyChecker::Wrap(ExprKind kind, TypeId type, ExprId operand) {
  return Add({.kind = kind, .type = type, .span = program_[operand].span, .operands = {operand}});
}

ExprId BodyChecker::Check(const syntax::Expr& tree, TypeId type, const char* code) {
  return Coerce(Infer(tree, type), type, code);
}

ExprId BodyChecker::Value(const syntax::Expr& tree, TypeId hint) {
  return Settle(RefuseVoid(Infer(tree, hint)));
}

ExprId BodyChecker::Present(const syntax::Expr& tree) {
  return RefuseOptional(Value(tree));
}

ExprId BodyChecker::Coerce(ExprId value, TypeId type, const char* code) {
  if (TypeOf(value) == type) return value;
  const Span span = program_[value].span;
  if (program_[type].has_invalid || program_[TypeOf(value)].has_invalid) return Invalid(span);
  if (HasHole(context_, TypeOf(value))) value = FillHoles(value, type);
  if (type != kVoidType) value = RefuseVoid(value);
  const TypeId found = TypeOf(value);
  if (found == type || found == kInvalidType) return value;
  if (!program_.IsAssignable(found, type)) {
    if (context_.IsIncomplete(found) || context_.IsIncomplete(type)) return Invalid(span);
    context_.Error(span, code, "expected `{}`, found `{}`", context_.Describe(type), context_.Describe(found))
        .Help(AdviceFor(value, type));
    return Invalid(span);
  }
  if (program_[value].kind == ExprKind::kNull) {
    program_[value].type = type;
    return value;
  }
  if (GainsImmutable(program_, found, type)) value = Frozen(value, FrozenUse::kImmutable);
  return Wrap(ExprKind::kConvert, type, value);
}

std::string BodyChecker::AdviceFor(ExprId value, TypeId wanted) const {
  const TypeId found = TypeOf(value);
  if (found == kNullType) return fmt::format("only `optional {}` can be null", context_.Describe(wanted));
  if (program_[found].kind == TypeKind::kOptional && program_.IsAssignable(types_.WithoutOptional(found), wanted)) {
    if (program_[value].kind == ExprKind::kLocal) return "it may be null: test it with `!= null`, or use `otherwise`";
    return "it may be null: put it in a local and test that with `!= null`, or use `otherwise`";
  }
  if (wanted == kCIntType && found == kIntType) return "convert it with `c_int(value=...)`";
  if (wanted == kStringType && IsValue(found)) return "to make text of it, interpolate: `$\"{...}\"`";
  if (wanted == kBoolType && program_[found].kind == TypeKind::kOptional) return "compare it with `null`";
  if (context_.Describe(found) == context_.Describe(wanted)) return "they are different types with the same name";
  return "";
}

/// Only literals, and `match` expressions of them, have holes. Their parts have not been converted yet.
ExprId BodyChecker::FillHoles(ExprId value, TypeId type) {
  Expr& node = program_[value];
  if (node.kind == ExprKind::kMatch) {
    for (Arm& arm : node.arms) arm.value = Coerce(arm.value, type);
    node.type = type;
    return value;
  }
  const TypeId filled = types_.WithImmutable(types_.WithoutOptional(type), false);
  const Type& target = program_[filled];
  if (node.kind == ExprKind::kMap && node.operands.empty() && target.kind == TypeKind::kSet) {
    node.kind = ExprKind::kSet;
  } else if (target.kind != program_[node.type].kind ||
             target.arguments.size() != program_[node.type].arguments.size()) {
    return filled == kDataType ? Settle(value) : value;
  }
  for (size_t index = 0; index < node.operands.size(); ++index) {
    node.operands[index] =
        Coerce(node.operands[index], target.arguments[index % target.arguments.size()], "COLLECTION");
  }
  node.type = filled;
  return value;
}

ExprId BodyChecker::Settle(ExprId value) {
  if (!HasHole(context_, TypeOf(value))) return value;
  context_.Error(program_[value].span, "COLLECTION", "nothing here says what this empty collection holds")
      .Help("declare its type, as in `List<int> items = []`");
  return Invalid(program_[value].span);
}

ExprId BodyChecker::RefuseVoid(ExprId value) {
  if (TypeOf(value) != kVoidType) return value;
  const Expr& node = program_[value];
  Diagnostic& finding = context_.Error(node.span, "TYPE", "this gives no value");
  if (node.call && program_[node.call].function) {
    const Function& callee = program_[program_[node.call].function];
    finding.Related(callee.span, fmt::format("`{}` returns nothing", callee.name));
  }
  return Invalid(node.span);
}

ExprId BodyChecker::RefuseOptional(ExprId value) {
  const TypeId type = TypeOf(value);
  if (program_[type].kind != TypeKind::kOptional) return value;
  const TypeId inner = types_.WithoutOptional(type);
  context_.Error(program_[value].span, "TYPE", "this is `{}`, and may be null here", context_.Describe(type))
      .Help(program_[value].kind == ExprKind::kLocal
                ? "test it with `!= null` first, or use `otherwise`"
                : "only locals narrow: put it in one, and test that with `!= null`");
  return Wrap(ExprKind::kNarrow, inner, value);
}

ExprId BodyChecker::AsDeclared(ExprId value) const {
  return program_[value].kind == ExprKind::kNarrow ? program_[value].operands[0] : value;
}

ExprId BodyChecker::Frozen(ExprId value, FrozenUse use) {
  if (!MayChange(program_, TypeOf(value))) return value;
  const ExprId frozen = Wrap(ExprKind::kFrozen, TypeOf(value), value);
  program_[frozen].frozen_use = use;
  return frozen;
}

}  // namespace august::check
