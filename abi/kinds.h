// The one table from a descriptor's kinds to August types and C types.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace august::abi {

enum class Kind : uint8_t { kVoid, kI64, kI32, kF64, kBool, kUtf8, kBytes, kF64List, kUtf8List, kResource };

/// In the C types, `T` stands for a resource's own type. Unused places of an array are empty.
struct KindRow {
  Kind kind;
  /// As a descriptor spells it.
  std::string_view name;
  /// Empty for a resource, whose type the view names.
  std::string_view august_type;
  /// The C parameters of an input; none if the kind cannot be an input.
  std::array<std::string_view, 3> inputs;
  /// The C out-parameters of a result.
  std::array<std::string_view, 2> outputs;
  /// What a `direct` function returns; empty if it cannot return the kind.
  std::string_view direct;
  /// The parameter of a buffer's release function; empty for anything but a buffer.
  std::string_view released;
};

inline constexpr std::array<KindRow, 10> kKinds = {{
    {Kind::kVoid, "void", "void", {}, {}, "void", ""},
    {Kind::kI64, "i64", "int", {"int64_t"}, {"int64_t *"}, "int64_t", ""},
    {Kind::kI32, "i32", "c_int", {"int32_t"}, {"int32_t *"}, "int32_t", ""},
    {Kind::kF64, "f64", "float", {"double"}, {"double *"}, "double", ""},
    {Kind::kBool, "bool", "bool", {"uint8_t"}, {"uint8_t *"}, "uint8_t", ""},
    {Kind::kUtf8, "utf8", "string", {"const void *", "uint64_t"}, {"void **", "uint64_t *"}, "", "void *"},
    {Kind::kBytes, "bytes", "Bytes", {"const void *", "uint64_t"}, {"void **", "uint64_t *"}, "", "void *"},
    {Kind::kF64List,
     "f64-list",
     "List<float>",
     {"const double *", "uint64_t"},
     {"double **", "uint64_t *"},
     "",
     "double *"},
    {Kind::kUtf8List, "utf8-list", "List<string>", {"const void *const *", "const uint64_t *", "uint64_t"}, {}, "", ""},
    {Kind::kResource, "resource", "", {"T *"}, {"T **"}, "", ""},
}};

constexpr const KindRow& RowOf(Kind kind) {
  return kKinds[static_cast<size_t>(kind)];
}
constexpr std::string_view KindName(Kind kind) {
  return RowOf(kind).name;
}

/// Whether a result of this kind is memory that August copies and then releases.
constexpr bool IsBuffer(Kind kind) {
  return !RowOf(kind).released.empty();
}
constexpr bool IsInteger(Kind kind) {
  return kind == Kind::kI64 || kind == Kind::kI32;
}

/// The used places of a row's `inputs` or `outputs`.
constexpr std::span<const std::string_view> Used(std::span<const std::string_view> types) {
  while (!types.empty() && types.back().empty()) types = types.first(types.size() - 1);
  return types;
}

}  // namespace august::abi
