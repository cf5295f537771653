#include "compiler/check/bodies/conversions.h"

#include <algorithm>
#include <utility>

#include "compiler/check/bodies/nodes.h"
#include "compiler/check/model/namesakes.h"
#include "compiler/check/types/type_names.h"
#include "compiler/check/types/unify.h"

namespace august::check {
namespace {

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

/// How to make a `wanted` of the value; empty if there is nothing to suggest.
std::string AdviceFor(Context& context, ExprId value, TypeId wanted) {
  Program& program = context.program;
  const TypeId found = context.TypeOf(value);
  if (found == kNullType) return fmt::format("only `optional {}` can be null", context.Describe(wanted));
  if (program[found].kind == TypeKind::kOptional &&
      program.IsAssignable(program.types.WithoutOptional(found), wanted)) {
    if (program[value].kind == ExprKind::kLocal) return "it may be null: test it with `!= null`, or use `otherwise`";
    return "it may be null: put it in a local and test that with `!= null`, or use `otherwise`";
  }
  if (wanted == kCIntType && found == kIntType) return "convert it with `c_int(value=...)`";
  if (wanted == kStringType && IsValue(found)) return "to make text of it, interpolate: `$\"{...}\"`";
  if (wanted == kBoolType && program[found].kind == TypeKind::kOptional) return "compare it with `null`";
  if (program[found].owns_elements != program[wanted].owns_elements &&
      program[found].arguments == program[wanted].arguments) {
    return "a collection either owns its elements or does not; generic code takes the first kind as `List<own T>`";
  }
  return AdviseOnNamesakes(program, wanted, found);
}

/// Only literals, and comprehensions and `match` expressions of them, have holes. Their parts have not been converted
/// yet.
ExprId FillHoles(Context& context, ExprId value, TypeId type) {
  Program& program = context.program;
  Expr& node = program[value];
  if (node.kind == ExprKind::kMatch) {
    for (Arm& arm : node.arms) arm.value = Coerce(context, arm.value, type);
    node.type = type;
    return value;
  }

  const TypeId filled = program.types.WithImmutable(program.types.WithoutOptional(type), false);
  const Type& target = program[filled];
  if (node.kind == ExprKind::kMap && node.operands.empty() && target.kind == TypeKind::kSet) {
    node.kind = ExprKind::kSet;
  } else if (target.kind != program[node.type].kind || target.arguments.size() != program[node.type].arguments.size()) {
    return filled == kDataType ? Settle(context, value) : value;
  }

  for (size_t index = 0; index < node.operands.size(); ++index) {
    if (node.kind == ExprKind::kComprehension && index != 1) continue;
    node.operands[index] =
        Coerce(context, node.operands[index], target.arguments[index % target.arguments.size()], "COLLECTION");
  }
  node.type = filled;
  return value;
}

}  // namespace

ExprId Coerce(Context& context, ExprId value, TypeId type, const char* code) {
  Program& program = context.program;
  if (context.TypeOf(value) == type) return value;
  const Span span = program[value].span;
  if (program[type].has_invalid || program[context.TypeOf(value)].has_invalid) return Invalid(context, span);

  if (HasHole(context, context.TypeOf(value))) value = FillHoles(context, value, type);
  if (type != kVoidType) value = RefuseVoid(context, value);
  const TypeId found = context.TypeOf(value);
  if (found == type || found == kInvalidType) return value;

  if (!program.IsAssignable(found, type)) {
    if (context.IsIncomplete(found) || context.IsIncomplete(type)) return Invalid(context, span);
    context
        .Error(span, code, "expected `{}`, found `{}`{}", context.Describe(type), context.Describe(found),
               TellApart(program, type, found))
        .Help(AdviceFor(context, value, type));
    return Invalid(context, span);
  }

  if (program[value].kind == ExprKind::kNull) {
    program[value].type = type;
    return value;
  }

  if (GainsImmutable(program, found, type)) value = Frozen(context, value, FrozenUse::kImmutable);
  return Wrap(context, ExprKind::kConvert, type, value);
}

ExprId Settle(Context& context, ExprId value) {
  if (!HasHole(context, context.TypeOf(value))) return value;
  context.Error(context.program[value].span, "COLLECTION", "nothing here says what this empty collection holds")
      .Help("declare its type, as in `List<int> items = []`");
  return Invalid(context, context.program[value].span);
}

ExprId RefuseVoid(Context& context, ExprId value) {
  Program& program = context.program;
  if (context.TypeOf(value) != kVoidType) return value;

  const Expr& node = program[value];
  Diagnostic& finding = context.Error(node.span, "TYPE", "this gives no value");
  if (node.call && program[node.call].function) {
    const Function& callee = program[program[node.call].function];
    finding.Related(callee.span, fmt::format("`{}` returns nothing", callee.name));
  }
  return Invalid(context, node.span);
}

ExprId RefuseOptional(Context& context, ExprId value) {
  Program& program = context.program;
  const TypeId type = context.TypeOf(value);
  if (program[type].kind != TypeKind::kOptional) return value;

  const TypeId inner = program.types.WithoutOptional(type);
  context.Error(program[value].span, "TYPE", "this is `{}`, and may be null here", context.Describe(type))
      .Help(program[value].kind == ExprKind::kLocal
                ? "test it with `!= null` first, or use `otherwise`"
                : "only locals narrow: put it in one, and test that with `!= null`");
  return Wrap(context, ExprKind::kNarrow, inner, value);
}

ExprId AsDeclared(Context& context, ExprId value) {
  return context.program[value].kind == ExprKind::kNarrow ? context.program[value].operands[0] : value;
}

ExprId Frozen(Context& context, ExprId value, FrozenUse use) {
  if (!context.program.MayChange(context.TypeOf(value))) return value;

  const ExprId frozen = Wrap(context, ExprKind::kFrozen, context.TypeOf(value), value);
  context.program[frozen].frozen_use = use;
  return frozen;
}

bool MakeComparable(Context& context, ExprId& left, ExprId& right, Span span) {
  if (context.program[left].kind == ExprKind::kNull) right = AsDeclared(context, right);
  if (context.program[right].kind == ExprKind::kNull) left = AsDeclared(context, left);

  const TypeId one = context.TypeOf(left);
  const TypeId other = context.TypeOf(right);
  const TypeId common = Widest(context, one, other);
  const bool is_never_null = (one == kNullType && common != other) || (other == kNullType && common != one);

  if (common == kInvalidType) return false;
  if (!common || is_never_null) {
    context
        .Error(span, "TYPE", "`{}` cannot be compared with `{}`{}", context.Describe(one), context.Describe(other),
               TellApart(context.program, one, other))
        .Help(is_never_null ? "only an `optional` can be null" : "");
    return false;
  }

  if (HasHole(context, common)) {
    Settle(context, HasHole(context, one) ? left : right);
    return false;
  }

  left = Coerce(context, left, common == kCIntType ? kIntType : common);
  right = Coerce(context, right, common == kCIntType ? kIntType : common);
  return true;
}

ExprId JoinArms(Context& context, Expr match, TypeId hint, const char* code) {
  if (match.arms.empty()) return Invalid(context, match.span);

  match.type = context.TypeOf(match.arms[0].value);
  for (const Arm& arm : match.arms) {
    const TypeId widest = Widest(context, match.type, context.TypeOf(arm.value));
    if (!widest && hint && !HasHole(context, hint)) {
      match.type = hint;
      break;
    }
    if (!widest) {
      context.Error(context.program[arm.value].span, code, "this is `{}`, but the alternative before it is `{}`{}",
                    context.Describe(context.TypeOf(arm.value)), context.Describe(match.type),
                    TellApart(context.program, context.TypeOf(arm.value), match.type));
    }
    match.type = widest ? WithinSizeLimit(context, widest, match.span) : kInvalidType;
  }

  if (match.type == kInvalidType) return Invalid(context, match.span);
  if (!HasHole(context, match.type)) {
    for (Arm& arm : match.arms) arm.value = Coerce(context, arm.value, match.type, code);
  }
  return Add(context, std::move(match));
}

}  // namespace august::check
