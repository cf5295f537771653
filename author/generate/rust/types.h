// What a Rust type is to August.
//
//   Option<&[u32]>    is    a list of the integer `u32`, shared and optional
//
// This goes by spelling, so it could be misled, as by a type of the author's that is called `Vec`. That cannot give a
// wrong program: the generated functions spell every type out, and rustc checks them against the author's.

#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "author/generate/rust/crate.h"

namespace august::author::generate::rust {

struct Type {
  enum class Kind : uint8_t { kUnit, kInteger, kFloat, kBool, kEnum, kText, kList, kRecord, kHandle };
  enum class Holding : uint8_t { kOwned, kShared, kExclusive };
  /// `kView` is `str` or `[T]`, and `kBoxed` one of those in a `Box` or a `Cow`.
  enum class Container : uint8_t { kView, kGrowable, kArray, kBoxed };

  /// Whether it is a list that August stores in just this way, or one of `&str`.
  bool HasAugustItems() const;
  /// Whether an input is a reference to a value that must be built first, such as `&[u32]` or `&String`.
  bool NeedsTemporary() const;

  Kind kind = Kind::kUnit;
  Holding holding = Holding::kOwned;
  Container container = Container::kView;
  bool is_optional = false;

  /// A number's type, such as `u32`.
  std::string number;
  /// The declaration of an enum, a record or a handle.
  const Item* item = nullptr;
  /// A list's item, or a record's fields.
  std::vector<Type> parts;
};

struct Outcome {
  Type type;
  /// It comes in a `Result`.
  bool is_fallible = false;
};

/// Each failure's message says why the type cannot cross, as in "`char` has no August type".
class TypeResolver {
 public:
  /// Keeps pointers to the items.
  explicit TypeResolver(const std::vector<Item>& items);

  /// `owner` is what `Self` stands for.
  Result<Type> Input(const Spelling& spelling, const std::string& owner);
  Result<Outcome> Output(const Spelling& spelling, const std::string& owner);

  /// What one of the crate's own types becomes.
  Result<Type> Declared(const Item& item);

 private:
  Result<Type> Resolve(const Spelling& spelling, const std::string& owner);
  Result<Type> ResolvePath(const Spelling& spelling, const std::string& owner);
  Result<Type> ResolveList(const Spelling& list, Type::Container container, const std::string& owner);
  Result<Type> ResolveRecord(const Item& item);

  std::map<std::string, const Item*> types_;
  /// The declarations that are being resolved, so that one which refers to itself comes to an end.
  std::set<const Item*> open_;
};

}  // namespace august::author::generate::rust
