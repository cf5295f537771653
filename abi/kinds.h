// The one table from a descriptor's kinds to August types and C types.

#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace august::abi {

enum class Kind : uint8_t {
  kVoid,
  kI64,
  kI32,
  kF64,
  kBool,
  kUtf8,
  kBytes,
  kF64List,
  kUtf8List,
  kResource,
  // Only in the second profile.
  kI64List,
  kRecord,
  kCallback,
};

/// What one C parameter carries. For an out-parameter, it is what the adapter stores there.
enum class Role : uint8_t {
  /// Whether an optional value is there.
  kPresent,
  kNumber,
  /// The address of bytes or numbers. Their kCount follows.
  kItems,
  /// The addresses of texts. Their kLengths and kCount follow.
  kTexts,
  kLengths,
  kCount,
  kResource,
  /// August's entry points, and which callback they are to run.
  kHost,
  kToken,
  kErrorRecord,
  /// The buffer that a release function takes.
  kReleased,
};

/// How C holds a value: all that a caller must know to pass it.
enum class Machine : uint8_t { kVoid, kByte, kInt32, kInt64, kDouble, kPointer };

/// In the C types, `T` stands for a resource's own type. Unused places of an array are empty.
struct KindRow {
  Kind kind;
  /// As a descriptor spells it.
  std::string_view name;
  /// Empty if the view names the type.
  std::string_view august_type;
  /// What its C parameters carry, as an input and as a result alike.
  std::array<Role, 3> roles = {};
  /// Their types in an input; none if it has none of its own.
  std::array<std::string_view, 3> inputs = {};
  /// Their types in a result.
  std::array<std::string_view, 3> outputs = {};
  /// How a number is held, or each of a buffer's items.
  Machine machine = Machine::kVoid;
  /// What a `direct` function returns; empty if it cannot return the kind.
  std::string_view direct = {};
  /// The parameter of a buffer's release function; empty for anything but a buffer.
  std::string_view released = {};
};

constexpr KindRow NumberRow(Kind kind, std::string_view name, std::string_view august_type, Machine machine,
                            std::string_view type, std::string_view pointer) {
  return {kind, name, august_type, {Role::kNumber}, {type}, {pointer}, machine, type};
}

constexpr KindRow BufferRow(Kind kind, std::string_view name, std::string_view august_type, Machine item,
                            std::string_view input, std::string_view output, std::string_view released) {
  return {kind, name, august_type, {Role::kItems, Role::kCount}, {input, "uint64_t"}, {output, "uint64_t *"},
          item, "",   released};
}

inline constexpr std::array<KindRow, 13> kKinds = {{
    {.kind = Kind::kVoid, .name = "void", .august_type = "void", .direct = "void"},
    NumberRow(Kind::kI64, "i64", "int", Machine::kInt64, "int64_t", "int64_t *"),
    NumberRow(Kind::kI32, "i32", "c_int", Machine::kInt32, "int32_t", "int32_t *"),
    NumberRow(Kind::kF64, "f64", "float", Machine::kDouble, "double", "double *"),
    NumberRow(Kind::kBool, "bool", "bool", Machine::kByte, "uint8_t", "uint8_t *"),
    BufferRow(Kind::kUtf8, "utf8", "string", Machine::kByte, "const void *", "void **", "void *"),
    BufferRow(Kind::kBytes, "bytes", "Bytes", Machine::kByte, "const void *", "void **", "void *"),
    BufferRow(Kind::kF64List, "f64-list", "List<float>", Machine::kDouble, "const double *", "double **", "double *"),
    {.kind = Kind::kUtf8List,
     .name = "utf8-list",
     .august_type = "List<string>",
     .roles = {Role::kTexts, Role::kLengths, Role::kCount},
     .inputs = {"const void *const *", "const uint64_t *", "uint64_t"},
     .outputs = {"void ***", "uint64_t **", "uint64_t *"},
     .machine = Machine::kPointer,
     .released = "void **"},
    {.kind = Kind::kResource, .name = "resource", .roles = {Role::kResource}, .inputs = {"T *"}, .outputs = {"T **"}},
    BufferRow(Kind::kI64List, "i64-list", "List<int>", Machine::kInt64, "const int64_t *", "int64_t **", "int64_t *"),
    {.kind = Kind::kRecord, .name = "record"},
    {.kind = Kind::kCallback,
     .name = "callback",
     .roles = {Role::kHost, Role::kToken},
     .inputs = {"const struct aug_host_v2 *", "void *"}},
}};

constexpr const KindRow& RowOf(Kind kind) {
  return kKinds[static_cast<size_t>(kind)];
}
constexpr std::string_view KindName(Kind kind) {
  return RowOf(kind).name;
}

/// Whether a result of this kind is memory that August copies.
constexpr bool IsBuffer(Kind kind) {
  return !RowOf(kind).released.empty();
}
constexpr bool IsInteger(Kind kind) {
  return kind == Kind::kI64 || kind == Kind::kI32;
}
constexpr bool IsNumberList(Kind kind) {
  return kind == Kind::kI64List || kind == Kind::kF64List;
}
constexpr bool IsInFirstProfile(Kind kind, bool is_input) {
  return kind <= Kind::kResource && (is_input || kind != Kind::kUtf8List);
}

/// The used places of a row's `inputs` or `outputs`.
constexpr std::span<const std::string_view> Used(std::span<const std::string_view> types) {
  while (!types.empty() && types.back().empty()) types = types.first(types.size() - 1);
  return types;
}

}  // namespace august::abi
