#include "compiler/check/types/unify.h"

#include <algorithm>

#include "compiler/check/model/namesakes.h"

namespace august::check {
namespace {

bool IsEmptyBraces(const Context& context, TypeId type) {
  const Type& map = context.program[type];
  return map.kind == TypeKind::kMap && map.arguments[0] == context.hole && map.arguments[1] == context.hole;
}

/// Two types of the same built-in shape, combined argument by argument. Absent if the shapes or any pair do not fit.
TypeId Combine(Context& context, const Type& left, const Type& right, TypeId (*combine)(Context&, TypeId, TypeId)) {
  if (left.kind != right.kind || left.arguments.size() != right.arguments.size()) return {};
  if (!left.is_collection() && left.kind != TypeKind::kOptional) return {};

  std::vector<TypeId> arguments;
  for (size_t index = 0; index < left.arguments.size(); ++index) {
    arguments.push_back(combine(context, left.arguments[index], right.arguments[index]));
    if (!arguments.back()) return {};
  }
  const TypeId combined = context.program.types.Make(left.kind, std::move(arguments));
  return left.owns_elements || right.owns_elements ? context.program.types.Owning(combined) : combined;
}

/// The type that both describe, if they differ only by holes.
TypeId FillHoles(Context& context, TypeId left, TypeId right) {
  const Program& program = context.program;
  if (left == right || right == context.hole) return left;
  if (left == context.hole) return right;

  if (IsEmptyBraces(context, left) && program[right].kind == TypeKind::kSet) return right;
  if (IsEmptyBraces(context, right) && program[left].kind == TypeKind::kSet) return left;

  if (!HasHole(context, left) && !HasHole(context, right)) return {};
  return Combine(context, program[left], program[right], FillHoles);
}

}  // namespace

bool HasHole(const Context& context, TypeId type) {
  if (type == context.hole) return true;
  const Type& parts = context.program[type];
  return parts.has_parameters && parts.size <= TypeTable::kSizeLimit &&
         std::any_of(parts.arguments.begin(), parts.arguments.end(),
                     [&](TypeId part) { return HasHole(context, part); });
}

TypeId Widest(Context& context, TypeId left, TypeId right) {
  const Program& program = context.program;
  TypeTable& types = program.types;
  if (left == right) return left;
  if (left == kInvalidType || right == kInvalidType) return kInvalidType;

  if (left == kVoidType || right == kVoidType) return {};
  if (left == kNullType || right == kNullType) return types.Optional(left == kNullType ? right : left);

  if (types[left].kind == TypeKind::kOptional || types[right].kind == TypeKind::kOptional) {
    const TypeId inner = Widest(context, types.WithoutOptional(left), types.WithoutOptional(right));
    return inner ? types.Optional(inner) : inner;
  }

  if (types[left].kind == TypeKind::kTuple && types[right].kind == TypeKind::kTuple) {
    return Combine(context, types[left], types[right], Widest);
  }

  if (const TypeId filled = FillHoles(context, left, right)) return filled;
  if (program.IsAssignable(left, right)) return types.WithImmutable(right, false);
  return program.IsAssignable(right, left) ? left : TypeId();
}

Unifier::Unifier(Context& context, const std::vector<TypeParameterId>& parameters) : context_(context) {
  for (TypeParameterId parameter : parameters) unknowns_.push_back({parameter});
}

void Unifier::Match(TypeId pattern_id, TypeId actual_id) {
  const Program& program = context_.program;
  const Type& pattern = program[pattern_id];
  saw_invalid_ |= pattern.has_invalid || program[actual_id].has_invalid;
  if (!pattern.has_parameters || actual_id == context_.hole || actual_id == kInvalidType) return;

  if (pattern.kind == TypeKind::kParameter) {
    for (Unknown& unknown : unknowns_) {
      if (unknown.parameter == pattern.parameter) Answer(unknown, actual_id);
    }
    return;
  }

  actual_id = program.types.WithoutOptional(actual_id);
  if (pattern.kind == TypeKind::kOptional) {
    if (actual_id != kNullType) Match(pattern.arguments[0], actual_id);
    return;
  }

  // A class is matched through the interface that it implements.
  if (pattern.decl && pattern.decl != program[actual_id].decl) {
    for (TypeId supertype : program.SupertypesOf(actual_id)) {
      if (program[supertype].decl == pattern.decl) return Match(pattern_id, supertype);
    }
    return;
  }

  const Type& actual = program[actual_id];
  if (actual.kind != pattern.kind || actual.arguments.size() != pattern.arguments.size()) return;
  for (size_t index = 0; index < pattern.arguments.size(); ++index)
    Match(pattern.arguments[index], actual.arguments[index]);
}

void Unifier::Answer(Unknown& unknown, TypeId answer) {
  TypeTable& types = context_.program.types;
  const TypeId known = unknown.answer;
  const auto is_null_for = [&](TypeId null, TypeId other) {
    return null == kNullType && types[other].kind == TypeKind::kOptional;
  };

  if (!known || is_null_for(known, answer)) {
    unknown.answer = answer;
  } else if (known == answer || is_null_for(answer, known)) {
    return;
  } else if (const TypeId both =
                 FillHoles(context_, types.WithImmutable(known, false), types.WithImmutable(answer, false))) {
    unknown.answer = both;
  } else {
    unknown.rival = answer;
  }
}

std::vector<TypeId> Unifier::Solve(std::string_view subject, Span span, const char* code) {
  std::vector<TypeId> arguments;
  for (const Unknown& unknown : unknowns_) {
    const std::string& name = context_.program[unknown.parameter].name;
    const bool is_known = unknown.answer && !HasHole(context_, unknown.answer) &&
                          context_.program[unknown.answer].size <= TypeTable::kSizeLimit;
    arguments.push_back(is_known ? unknown.answer : kInvalidType);

    if (unknown.rival) {
      context_
          .Error(span, code, "`{}` of `{}` would have to be both `{}` and `{}`{}", name, subject,
                 context_.Describe(unknown.answer), context_.Describe(unknown.rival),
                 TellApart(context_.program, unknown.answer, unknown.rival))
          .Help(fmt::format("give the type arguments, as in `{}<...>`", subject));
    } else if (!is_known && !saw_invalid_) {
      context_.Error(span, code, "nothing here says what `{}` of `{}` is", name, subject)
          .Help(fmt::format("give the type arguments, as in `{}<...>`", subject));
    }
  }
  return arguments;
}

}  // namespace august::check
