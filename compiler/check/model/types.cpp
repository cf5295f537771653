#include "compiler/check/model/types.h"

#include <algorithm>

namespace august::check {
namespace {

uint64_t Hash(const Type& type) {
  constexpr uint64_t kMultiplier = 0x9e3779b97f4a7c15;
  uint64_t hash = static_cast<uint64_t>(type.kind) * 4 + (type.is_immutable ? 1 : 0) + (type.owns_elements ? 2 : 0);
  hash = hash * kMultiplier + type.decl.index;
  hash = hash * kMultiplier + type.parameter.index;
  for (TypeId argument : type.arguments) hash = hash * kMultiplier + argument.index;
  return hash;
}

bool IsSame(const Type& left, const Type& right) {
  return left.kind == right.kind && left.is_immutable == right.is_immutable &&
         left.owns_elements == right.owns_elements && left.decl == right.decl && left.parameter == right.parameter &&
         left.arguments == right.arguments;
}

}  // namespace

TypeTable::TypeTable() {
  for (uint32_t kind = kInvalidType.index; kind <= kDataType.index; ++kind) {
    Intern({.kind = static_cast<TypeKind>(kind)});
  }
}

TypeId TypeTable::Make(TypeKind kind, std::vector<TypeId> arguments) {
  return Intern({.kind = kind, .arguments = std::move(arguments)});
}

TypeId TypeTable::Named(DeclId decl, std::vector<TypeId> arguments) {
  return Intern({.kind = TypeKind::kNamed, .decl = decl, .arguments = std::move(arguments)});
}

TypeId TypeTable::Parameter(TypeParameterId parameter) {
  return Intern({.kind = TypeKind::kParameter, .parameter = parameter});
}

TypeId TypeTable::Optional(TypeId type) {
  if (type == kInvalidType || type == kVoidType || type == kNullType) return type;
  return types_[type].kind == TypeKind::kOptional ? type : Make(TypeKind::kOptional, {type});
}

TypeId TypeTable::WithoutOptional(TypeId type) const {
  return types_[type].kind == TypeKind::kOptional ? types_[type].arguments[0] : type;
}

TypeId TypeTable::WithImmutable(TypeId type, bool is_immutable) {
  const Type& old = types_[type];
  if (!old.is_collection() || old.owns_elements || old.is_immutable == is_immutable) return type;
  return Intern({.kind = old.kind, .is_immutable = is_immutable, .arguments = old.arguments});
}

TypeId TypeTable::Owning(TypeId type) {
  return Intern({.kind = types_[type].kind, .owns_elements = true, .arguments = types_[type].arguments});
}

TypeId TypeTable::Substitute(TypeId type, const Substitution& substitution) {
  const Type& old = types_[type];
  if (!old.has_parameters || substitution.empty()) return type;

  if (old.kind == TypeKind::kParameter) {
    for (const auto& [parameter, argument] : substitution) {
      if (parameter == old.parameter) return argument;
    }
    return type;
  }

  if (old.kind == TypeKind::kOptional) return Optional(AsValue(Substitute(old.arguments[0], substitution)));

  Type result{.kind = old.kind,
              .is_immutable = old.is_immutable,
              .owns_elements = old.owns_elements,
              .decl = old.decl,
              .arguments = old.arguments};
  for (TypeId& argument : result.arguments) {
    argument = Substitute(argument, substitution);
    if (old.kind != TypeKind::kTask && old.kind != TypeKind::kNamed) argument = AsValue(argument);
  }
  return Intern(std::move(result));
}

TypeId TypeTable::Intern(Type type) {
  const uint64_t hash = Hash(type);
  for (auto [match, end] = by_hash_.equal_range(hash); match != end; ++match) {
    if (IsSame(types_[match->second], type)) return match->second;
  }

  type.has_parameters = type.kind == TypeKind::kParameter;
  type.has_invalid = type.kind == TypeKind::kInvalid;
  uint64_t size = 1;
  for (TypeId id : type.arguments) {
    const Type& argument = types_[id];
    type.has_parameters |= argument.has_parameters;
    type.has_invalid |= argument.has_invalid;
    size += argument.size;
  }
  type.size = static_cast<uint32_t>(std::min<uint64_t>(size, UINT32_MAX));

  const TypeId id = types_.Add(std::move(type));
  by_hash_.emplace(hash, id);
  return id;
}

}  // namespace august::check
