// What each C type is to August: a value that is copied, a handle, or a struct of a pointer and a length.

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "abi/header/header.h"
#include "author/generate/plan/plan.h"
#include "author/generate/rules/rules.h"

namespace august::author::generate {

/// All that the `[[type]]` rules say under one August name.
struct TypeRule {
  bool IsSlice() const { return settings.Has("data"); }
  bool IsHandle() const {
    return is_class || settings.Has("release") || settings.Has("allocate") || settings.Has("scoped") ||
           settings.Has("package") || settings.Text("is") == "handle";
  }
  bool CanRelease() const { return is_deletable || settings.Has("release"); }

  std::string name;
  /// The name that the rules matched.
  std::string c_name;
  /// How to declare a pointer to it.
  std::string pointer_type;
  /// Absent for a typedef of `void` or of a pointer to anything but a struct, which only that typedef identifies.
  std::optional<uint32_t> record;
  bool names_pointer = false;
  /// A C++ class is a handle with no rule, and `delete` ends it.
  bool is_class = false;
  bool is_deletable = false;
  Settings settings;
};

/// A value's Data, or else why it has none.
struct DataOrObstacle {
  std::optional<Data> data;
  std::string obstacle;
};

class TypeCatalog {
 public:
  /// With `is_portable`, a range that depends on the target stays out of the descriptor.
  TypeCatalog(const abi::Header& header, const Rules& rules, Usage& usage, bool is_portable);

  const std::vector<TypeRule>& rules() const { return rules_; }
  /// The handle types that a pointer can be.
  std::vector<const TypeRule*> HandlesOf(const abi::TypeNode& pointer) const;
  /// The rule that makes this struct a pointer and a length, if any.
  const TypeRule* SliceOf(const abi::TypeNode& type) const;

  /// `bits` is the width of a bit-field, or 0.
  DataOrObstacle DataOf(const abi::TypeNode& type, uint64_t bits = 0) const;
  /// The type that an `element` key names.
  std::optional<abi::TypeNode> FindElement(const std::string& spelling) const;

 private:
  void AddRules(TypeRule candidate, const std::vector<Settings>& matches);
  DataOrObstacle DataOf(const abi::TypeNode& type, uint64_t bits, const std::string& fallback_name,
                        size_t& budget) const;
  Data IntegerOf(const abi::TypeNode& type, uint64_t bits) const;
  DataOrObstacle ArrayOf(const abi::TypeNode& type) const;
  std::string AddFields(const abi::CRecord& record, Data& data, size_t& budget) const;

  const abi::Header& header_;
  bool is_portable_;
  std::vector<TypeRule> rules_;
};

/// The name by which a struct's users know it.
std::string UsualName(const abi::CRecord& record);

/// `TYPE name`, for any type that C can spell.
std::string Declaration(std::string_view type, std::string_view name);

}  // namespace august::author::generate
