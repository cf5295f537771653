// Typed indices, and the tables that they address.

#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <utility>

namespace august::check {

/// Stands for "no index" where a plain number is used.
inline constexpr uint32_t kNoIndex = UINT32_MAX;

/// The position of a T in its Table. A default one refers to nothing, and is false.
template <typename T>
struct Id {
  constexpr explicit operator bool() const { return index != kNoIndex; }
  constexpr auto operator<=>(const Id&) const = default;

  uint32_t index = kNoIndex;
};

/// Nodes of one kind. Adding to a table leaves references into it valid.
template <typename T>
class Table {
 public:
  /// Every Id of a table, for use in a range `for`.
  struct IdRange {
    struct Iterator {
      Id<T> operator*() const { return {index}; }
      void operator++() { ++index; }
      bool operator==(const Iterator&) const = default;

      uint32_t index;
    };
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }

    uint32_t count;
  };

  Id<T> Add(T node) {
    nodes_.push_back(std::move(node));
    return {size() - 1};
  }
  /// Removes the nodes added since the table had this size.
  void Truncate(uint32_t count) { nodes_.erase(nodes_.begin() + count, nodes_.end()); }

  T& operator[](Id<T> id) { return nodes_[id.index]; }
  const T& operator[](Id<T> id) const { return nodes_[id.index]; }
  uint32_t size() const { return static_cast<uint32_t>(nodes_.size()); }
  IdRange ids() const { return {size()}; }
  auto begin() { return nodes_.begin(); }
  auto end() { return nodes_.end(); }
  auto begin() const { return nodes_.begin(); }
  auto end() const { return nodes_.end(); }

 private:
  std::deque<T> nodes_;
};

using BindingId = Id<struct Binding>;
using BlockId = Id<struct Block>;
using CallId = Id<struct Call>;
using DeclId = Id<struct TypeDecl>;
using ExprId = Id<struct Expr>;
using FieldId = Id<struct Field>;
using FunctionId = Id<struct Function>;
using LocalId = Id<struct Local>;
using ModuleId = Id<struct Module>;
using StmtId = Id<struct Stmt>;
using TypeId = Id<struct Type>;
using TypeParameterId = Id<struct TypeParameter>;

}  // namespace august::check
