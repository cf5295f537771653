// Types. They are interned, so two are the same exactly when their TypeIds are equal.

#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "compiler/check/model/ids.h"

namespace august::check {

enum class TypeKind : uint8_t {
  kInvalid,  ///< Stands in after a reported mistake. A program without errors has none.
  kVoid,
  kNull,  ///< The type of `null` alone.
  kInt,
  kCInt,
  kFloat,
  kBool,
  kString,
  kBytes,
  kJson,
  kData,       ///< Any value that satisfies `Data`; like an interface, it is open.
  kList,       ///< arguments: element
  kSet,        ///< arguments: element
  kMap,        ///< arguments: key, value
  kTuple,      ///< arguments: cells
  kTask,       ///< arguments: result, which may be void
  kShared,     ///< arguments: contents
  kOptional,   ///< arguments: a type that is neither optional, null nor void
  kNamed,      ///< `decl` with its type arguments. `Error` and the built-in errors are declared types too.
  kParameter,  ///< `parameter`
};

// The types without parts have fixed ids.
inline constexpr TypeId kInvalidType{0};
inline constexpr TypeId kVoidType{1};
inline constexpr TypeId kNullType{2};
inline constexpr TypeId kIntType{3};
inline constexpr TypeId kCIntType{4};
inline constexpr TypeId kFloatType{5};
inline constexpr TypeId kBoolType{6};
inline constexpr TypeId kStringType{7};
inline constexpr TypeId kBytesType{8};
inline constexpr TypeId kJsonType{9};
inline constexpr TypeId kDataType{10};

struct Type {
  bool is_collection() const { return kind >= TypeKind::kList && kind <= TypeKind::kTuple; }

  TypeKind kind = TypeKind::kInvalid;
  /// `immutable List<T>` and the like. It has no bearing on how a value is represented.
  bool is_immutable = false;
  /// `List<own T>` or `Map<K, own V>`: it drops its elements or values when it is dropped.
  bool owns_elements = false;
  DeclId decl;
  TypeParameterId parameter;
  std::vector<TypeId> arguments;

  // Summaries of the whole tree, set when it is interned.
  bool has_parameters = false;
  bool has_invalid = false;
  /// The number of nodes when written out, saturating.
  uint32_t size = 1;
};

/// What type parameters stand for. Those that it does not mention stand for themselves.
using Substitution = std::vector<std::pair<TypeParameterId, TypeId>>;

class TypeTable {
 public:
  /// The checker refuses a type of more nodes, so walking one recursively is cheap and safe.
  static constexpr uint32_t kSizeLimit = 1000;

  TypeTable();

  /// The reference stays valid as types are added.
  const Type& operator[](TypeId type) const { return types_[type]; }
  uint32_t size() const { return types_.size(); }

  /// A collection, task or `Shared`.
  TypeId Make(TypeKind kind, std::vector<TypeId> arguments);
  TypeId List(TypeId element) { return Make(TypeKind::kList, {element}); }
  TypeId Named(DeclId decl, std::vector<TypeId> arguments = {});
  TypeId Parameter(TypeParameterId parameter);
  /// Optionals do not nest: an optional, null or void type is returned as it is.
  TypeId Optional(TypeId type);
  TypeId WithoutOptional(TypeId type) const;
  /// Sets or clears `immutable` on a collection type; any other is returned as it is.
  TypeId WithImmutable(TypeId type, bool is_immutable);
  /// Makes a List or Map type one that owns its elements.
  TypeId Owning(TypeId type);
  /// A type parameter may stand for void, as in `Task<T>`. Where it is an element or is made optional, it gives null.
  TypeId Substitute(TypeId type, const Substitution& substitution);

 private:
  TypeId Intern(Type type);

  Table<Type> types_;
  std::unordered_multimap<uint64_t, TypeId> by_hash_;
};

/// What a variable, field or parameter holds if its type parameter stands for this type. Void gives null.
inline TypeId AsValue(TypeId type) {
  return type == kVoidType ? kNullType : type;
}

inline bool IsInteger(TypeId type) {
  return type == kIntType || type == kCIntType;
}
inline bool IsNumber(TypeId type) {
  return IsInteger(type) || type == kFloatType;
}
/// Numbers, `bool` and `string`: what the language calls values, as against references.
inline bool IsValue(TypeId type) {
  return IsNumber(type) || type == kBoolType || type == kStringType;
}

}  // namespace august::check
