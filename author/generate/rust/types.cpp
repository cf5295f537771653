#include "author/generate/rust/types.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.h"

namespace august::author::generate::rust {
namespace {

using Container = Type::Container;
using Form = Spelling::Form;
using Holding = Type::Holding;
using Kind = Type::Kind;

Error Refusal(const Spelling& type, std::string_view why) {
  return {"", fmt::format("`{}` {}", type.text, why)};
}

bool IsInteger(std::string_view name) {
  return std::ranges::count(Split("i8 i16 i32 i64 isize u8 u16 u32 u64 usize", ' '), name) > 0;
}

/// Whether the type, or a field of it, is a reference that a result cannot be copied from.
bool LendsResult(const Type& type) {
  if (type.kind == Kind::kText || type.kind == Kind::kList) return false;
  return type.holding != Holding::kOwned || std::ranges::any_of(type.parts, LendsResult);
}

bool HasTemporaryField(const Type& type) {
  return type.kind == Kind::kRecord && std::ranges::any_of(type.parts, [](const Type& field) {
           return field.NeedsTemporary() || field.holding == Holding::kExclusive || HasTemporaryField(field);
         });
}

}  // namespace

bool Type::HasAugustItems() const {
  if (kind != Kind::kList) return false;
  const Type& part = parts[0];
  if (part.kind == Kind::kText) return part.container == Container::kView;
  return part.number == "u8" || part.number == "i64" || part.number == "f64";
}

bool Type::NeedsTemporary() const {
  if (holding != Holding::kShared || kind == Kind::kHandle) return false;
  if (kind == Kind::kText) return container != Container::kView;
  return !HasAugustItems() || container != Container::kView || parts[0].kind == Kind::kText;
}

TypeResolver::TypeResolver(const std::vector<Item>& items) {
  for (const Item& item : items) {
    bool is_type = item.kind != Item::Kind::kFunction && item.kind != Item::Kind::kConstant;
    if (is_type && item.is_exported) types_[item.name] = &item;
    // A private alias is only another spelling.
    if (item.kind == Item::Kind::kAlias) types_.emplace(item.name, &item);
  }
}

Result<Type> TypeResolver::Input(const Spelling& spelling, const std::string& owner) {
  Type type = AUG_TRY(Resolve(spelling, owner));
  if (type.kind == Kind::kUnit) return Refusal(spelling, "is no value");
  if (HasTemporaryField(type)) return Refusal(spelling, "has a field that borrows what August cannot lend");

  bool is_lent_list = type.kind == Kind::kList && type.container == Container::kView &&
                      (type.parts[0].number == "i64" || type.parts[0].number == "f64");
  if (type.holding == Holding::kExclusive && type.kind != Kind::kHandle && !is_lent_list) {
    return Refusal(spelling, "cannot be changed in place; only a handle, `[i64]` and `[f64]` can");
  }
  return type;
}

Result<Outcome> TypeResolver::Output(const Spelling& spelling, const std::string& owner) {
  const Spelling* value = &spelling;
  if (auto alias = types_.find(spelling.name); alias != types_.end() && alias->second->type.name == "Result") {
    if (alias->second->obstacle.empty()) value = &alias->second->type;
  }

  // Crates have a `Result` of their own, with the error filled in. `fmt::Result` has both filled in.
  Outcome outcome{.is_fallible = value->name == "Result"};
  if (outcome.is_fallible && value->arguments.empty()) return outcome;
  if (outcome.is_fallible) value = &value->arguments[0];

  outcome.type = AUG_TRY(Resolve(*value, owner));
  if (LendsResult(outcome.type)) return Refusal(*value, "is only lent; of references, text and slices can be results");
  return outcome;
}

Result<Type> TypeResolver::Resolve(const Spelling& spelling, const std::string& owner) {
  switch (spelling.form) {
    case Form::kUnit:
      return Type();
    case Form::kPath:
      return ResolvePath(spelling, owner);
    case Form::kSlice:
      return ResolveList(spelling, Container::kView, owner);
    case Form::kArray:
      return ResolveList(spelling, Container::kArray, owner);
    case Form::kOther:
      return Refusal(spelling, "has no August type; for several values, declare a struct with public fields");
    case Form::kReference:
    case Form::kMutable:
      break;
  }

  Type type = AUG_TRY(Resolve(spelling.arguments[0], owner));
  if (type.holding != Holding::kOwned || type.is_optional || type.kind == Kind::kUnit) {
    return Refusal(spelling, "has no August type; leave out the outer `&`");
  }
  type.holding = spelling.form == Form::kMutable ? Holding::kExclusive : Holding::kShared;
  return type;
}

Result<Type> TypeResolver::ResolvePath(const Spelling& spelling, const std::string& owner) {
  const std::string& name = spelling.name == "Self" ? owner : spelling.name;
  if (auto own = types_.find(name); own != types_.end()) return Declared(*own->second);

  if (IsInteger(name)) return Type{.kind = Kind::kInteger, .number = name};
  if (name == "f32" || name == "f64") return Type{.kind = Kind::kFloat, .number = name};
  if (name == "bool") return Type{.kind = Kind::kBool};
  if (name == "str") return Type{.kind = Kind::kText};
  if (name == "String") return Type{.kind = Kind::kText, .container = Container::kGrowable};

  if (spelling.arguments.size() == 1 && name == "Vec") return ResolveList(spelling, Container::kGrowable, owner);
  if (spelling.arguments.size() == 1 && (name == "Option" || name == "Box" || name == "Cow")) {
    Type type = AUG_TRY(Resolve(spelling.arguments[0], owner));
    bool is_view = (type.kind == Kind::kText || type.kind == Kind::kList) && type.container == Container::kView;
    if (name == "Option" && !type.is_optional && type.kind != Kind::kUnit) {
      type.is_optional = true;
      return type;
    }
    if (name != "Option" && is_view && type.holding == Holding::kOwned) {
      type.container = Container::kBoxed;
      return type;
    }
  }
  return Refusal(spelling, "has no August type; to pass it as a handle, wrap it in a `pub struct`");
}

Result<Type> TypeResolver::ResolveList(const Spelling& list, Container container, const std::string& owner) {
  Type part = AUG_TRY(Resolve(list.arguments[0], owner));
  bool is_number = !part.number.empty() && part.holding == Holding::kOwned;
  bool is_text = part.kind == Kind::kText && (part.container == Container::kView) == (part.holding == Holding::kShared);
  if (part.is_optional || !(is_number || is_text)) {
    return Refusal(list, "has no August type, as lists hold numbers or text; wrap it in a `pub struct` with methods");
  }
  return Type{.kind = Kind::kList, .container = container, .parts = {part}};
}

Result<Type> TypeResolver::Declared(const Item& item) {
  if (!item.obstacle.empty()) return Error("", fmt::format("`{}` cannot be bound: {}", item.name, item.obstacle));
  if (item.kind == Item::Kind::kEnum && !item.fields.empty()) return Type{.kind = Kind::kEnum, .item = &item};

  // What does not turn out to be a value is a handle.
  Type handle{.kind = Kind::kHandle, .item = &item};
  bool may_be_value = item.kind == Item::Kind::kAlias || !item.fields.empty();
  if (!may_be_value || !open_.insert(&item).second) return handle;

  // `pub type Hasher = blake3::Hasher` meets itself on the way, and so comes out as a handle.
  Result<Type> value = item.kind == Item::Kind::kAlias ? Resolve(item.type, "") : ResolveRecord(item);
  open_.erase(&item);
  if (value || !item.is_exported) return value;
  return handle;
}

Result<Type> TypeResolver::ResolveRecord(const Item& item) {
  Type record{.kind = Kind::kRecord, .item = &item};
  for (const Field& field : item.fields) {
    const Type& type = record.parts.emplace_back(AUG_TRY(Resolve(field.type, item.name)));
    if (type.kind == Kind::kHandle || type.kind == Kind::kUnit) return Refusal(field.type, "cannot be a field");
  }
  return record;
}

}  // namespace august::author::generate::rust
