// `native.abi.json`: what a package's C functions take, return and promise. docs/abi.md describes the format.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "abi/kinds.h"
#include "support/files.h"
#include "support/json.h"
#include "support/result.h"

namespace august::abi {

inline constexpr std::string_view kProfile = "aug-native-abi-1";
inline constexpr std::string_view kDescriptorFile = "native.abi.json";

/// How a function takes a resource. Every other view has `kNone`.
enum class Ownership : uint8_t { kNone, kRead, kBorrow, kConsume };

/// `kI32` returns a status and writes its result through out-parameters; `kDirect` returns it and cannot fail.
enum class Status : uint8_t { kI32, kDirect };

/// An input or a result.
struct View {
  bool operator==(const View&) const = default;

  /// Empty for a result.
  std::string name;
  Kind kind = Kind::kVoid;
  /// The identity of a resource.
  std::string resource;
  Ownership ownership = Ownership::kNone;
  /// The C function that frees a buffer result, and whether it takes the length too.
  std::string release;
  bool release_length = false;
  std::optional<int64_t> minimum;
  std::optional<int64_t> maximum;
};

struct Resource {
  bool operator==(const Resource&) const = default;
  /// Such as `geo/types.Grid`.
  std::string identity() const { return module + "." + name; }

  std::string module;
  std::string name;
  std::string release;
};

struct Function {
  bool operator==(const Function&) const = default;
  std::string identity() const { return module + "." + name; }

  std::string module;
  std::string name;
  std::string symbol;
  std::vector<View> params;
  View result;
  Status status = Status::kI32;
  /// The identity of the error class; empty for `kDirect`.
  std::string error;
  std::vector<std::string> uses;
  std::vector<std::string> changes;
  bool worker_safe = false;
};

struct Descriptor {
  bool operator==(const Descriptor&) const = default;
  /// These take an identity, and give null for an unknown one.
  const Resource* FindResource(std::string_view identity) const;
  const Function* FindFunction(std::string_view identity) const;
  /// Every C function named, releases included: sorted, each once.
  std::vector<std::string> Symbols() const;

  std::vector<Resource> resources;
  std::vector<Function> functions;
};

/// The two halves of an identity.
std::string_view ModuleOf(std::string_view identity);
std::string_view NameOf(std::string_view identity);

bool IsIdentifier(std::string_view text);
bool IsModule(std::string_view text);
bool IsIdentity(std::string_view text);

/// `read`, `borrow` or `consume`; empty for `kNone`.
std::string_view OwnershipName(Ownership ownership);

/// A fault is `NATIVE_ABI`, with its place in the file.
Result<Descriptor> ParseDescriptor(std::string_view text, std::string_view file);
Result<Descriptor> ReadDescriptor(const Path& file);

Json ToJson(const Descriptor& descriptor);

}  // namespace august::abi
