// What the author's crate declares, as it is spelled. libexec/august/read-rust parses each file with `syn`.
//
// An adapter's crate has no users but August, so `pub` is its mark for export: whatever another crate could name.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::author::generate::rust {

inline constexpr const char* kCrateRoot = "native/src/lib.rs";
inline constexpr const char* kShims = "native/generated/adapter.rs";

/// A type as the source has it. Lifetimes are left out.
struct Spelling {
  enum class Form : uint8_t { kPath, kReference, kMutable, kSlice, kArray, kUnit, kOther };

  Form form = Form::kUnit;
  /// A path's last segment, such as `Vec`.
  std::string name;
  /// A path's type arguments, or what a reference, slice or array is of.
  std::vector<Spelling> arguments;
  std::string text;
};

/// A function's input, a struct's field or an enum's variant.
struct Field {
  /// Empty for an input that is a pattern.
  std::string name;
  Spelling type;
};

struct Item {
  enum class Kind : uint8_t { kFunction, kConstant, kStruct, kEnum, kAlias, kUse, kOther };

  /// `crate::shapes::Circle::area`.
  std::string FullName() const;
  /// As rules match it: `Circle::area`.
  std::string QualifiedName() const { return owner.empty() ? name : owner + "::" + name; }

  Kind kind = Kind::kOther;
  std::string name;
  /// `crate::shapes`. For a method, that of its type's declaration.
  std::string module;
  /// The type in whose `impl` it stands, if any.
  std::string owner;
  /// `native/src/lib.rs:12`.
  std::string place;
  std::string doc;
  /// A function's signature.
  std::string text;

  /// Of a struct or an enum, only if they are all of it: public and named fields, or variants that hold nothing.
  std::vector<Field> fields;
  /// A function's result, a constant's type, or what an alias stands for.
  Spelling type;

  bool is_exported = false;
  /// Why it cannot be bound whatever its types are, as in "it is generic".
  std::string obstacle;
};

/// The items of every module, in the order of the source. A file that does not parse is `NATIVE_RULES`.
Result<std::vector<Item>> ReadCrate(const Path& package);

/// The identifier as Rust source must spell it: `r#type` for `type`.
std::string Identifier(const std::string& name);

}  // namespace august::author::generate::rust
