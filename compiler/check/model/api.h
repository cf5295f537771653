// What a library offers to those who import it, as plain data that can be compared between two releases.
// No text here holds a version or a path.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace august::check {

struct Program;

struct ApiParameter {
  bool operator==(const ApiParameter&) const = default;

  std::string label;
  std::string type;
  /// Empty, `own`, `borrow` or `resolve`.
  std::string modifier;
  /// It is optional or has a default.
  bool may_omit = false;
};

/// The clauses are those that callers see, written or inferred, each sorted.
struct ApiSignature {
  bool operator==(const ApiSignature&) const = default;

  std::vector<ApiParameter> parameters;
  /// With `own` if it is owned.
  std::string result;
  std::vector<std::string> errors;
  std::vector<std::string> uses;
  std::vector<std::string> changes;
};

struct ApiItem {
  /// An exported name follows its folders, as in `shapes.Circle`. A member's is bare.
  std::string name;
  /// `function`, `class`, `record`, `interface`, `capability`, `interceptor`, `choice`, `resource` or `composition`.
  /// For a member: `field`, `mutable field`, `method` or `abstract method`.
  std::string kind;
  bool has_doc = false;
  /// As written: `out T implements Shape`.
  std::vector<std::string> type_parameters;
  /// Of a function or method, or of a type's constructor. A field has only a result, which is its type.
  ApiSignature signature;
  /// The interfaces that a type implements or extends, directly or not; or a choice's records. Sorted.
  std::vector<std::string> related_types;
  /// The public ones, inherited methods included, sorted by name.
  std::vector<ApiItem> members;
};

struct Api {
  /// Sorted by name.
  std::vector<ApiItem> items;
  /// The types that the exports lead to without being exported, a dependency's too. Callers use their members all the
  /// same, as in `origin().x`. Their names are bare, and may repeat.
  std::vector<ApiItem> reached_types;
  size_t test_cases = 0;
};

/// The project's exports, from a program that was checked and analysed without errors.
Api ExportedApi(const Program& program);

}  // namespace august::check
