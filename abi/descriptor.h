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

inline constexpr std::string_view kDescriptorFile = "native.abi.json";

/// The calling convention. The first is upstream's; the second adds to it, and only august-pkg reads it.
enum class Profile : uint8_t { kFirst, kSecond };

constexpr std::string_view ProfileName(Profile profile) {
  return profile == Profile::kFirst ? "aug-native-abi-1" : "august-pkg-abi-2";
}

/// How a function takes a resource, a callback or a list that it changes. Every other view has `kNone`.
enum class Ownership : uint8_t { kNone, kRead, kBorrow, kConsume };

/// `kI32` returns a status and writes its result through out-parameters; `kDirect` returns it and cannot fail.
enum class Status : uint8_t { kI32, kDirect };

/// An input, a result, or a field of either.
struct View {
  bool operator==(const View&) const = default;
  /// The identity of its resource, record or callback; empty for the other kinds.
  const std::string& type_identity() const;

  /// Empty for a result.
  std::string name;
  Kind kind = Kind::kVoid;
  /// The identity of a resource.
  std::string resource;
  Ownership ownership = Ownership::kNone;
  /// The C function that frees a buffer result, and whether it takes the length too. With none, the adapter keeps it.
  std::string release;
  bool release_length = false;
  std::optional<int64_t> minimum;
  std::optional<int64_t> maximum;

  bool optional = false;
  /// The identity of a record, and its fields.
  std::string record;
  std::vector<View> fields;
  /// The identity of a callback.
  std::string callback;
};

/// Visits a view and then its fields, at any depth.
template <typename Visitor>
void ForEachView(const View& view, const Visitor& visit) {
  visit(view);
  for (const View& field : view.fields) ForEachView(field, visit);
}

struct Resource {
  bool operator==(const Resource&) const = default;
  /// Such as `geo/types.Grid`.
  std::string identity() const { return module + "." + name; }

  std::string module;
  std::string name;
  std::string release;
  /// If its pointer is an `aug_handle_v2`, the C type of the object in that. The first profile does not record it.
  std::string handle;
};

/// An interface with one method, whose objects C can call.
struct Callback {
  bool operator==(const Callback&) const = default;
  std::string identity() const { return module + "." + name; }

  std::string module;
  std::string name;
  std::string method;
  std::vector<View> params;
  View result;
  /// The identity of the error class that the method may throw.
  std::string error;
  std::vector<std::string> uses;
};

struct Function {
  bool operator==(const Function&) const = default;
  std::string identity() const { return module + "." + name; }
  /// Whether it takes a callback, or may run one that was kept.
  bool CanRunCallbacks() const;

  std::string module;
  std::string name;
  std::string symbol;
  std::vector<View> params;
  View result;
  Status status = Status::kI32;
  /// The identity of the error class. With none, a failure is a `NativeContractError`.
  std::string error;
  std::vector<std::string> uses;
  std::vector<std::string> changes;
  bool worker_safe = false;
  /// Whether it may run a callback that an earlier call consumed.
  bool runs_callbacks = false;
};

struct Descriptor {
  bool operator==(const Descriptor&) const = default;
  /// These take an identity, and give null for an unknown one.
  const Resource* FindResource(std::string_view identity) const;
  const Function* FindFunction(std::string_view identity) const;
  const Callback* FindCallback(std::string_view identity) const;
  /// Every C function named, releases included: sorted, each once.
  std::vector<std::string> Symbols() const;

  std::vector<Resource> resources;
  std::vector<Function> functions;
  std::vector<Callback> callbacks;
  Profile profile = Profile::kFirst;
};

/// The first profile, unless the descriptor has a shape that only the second has.
Profile LeastProfile(const Descriptor& descriptor);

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
