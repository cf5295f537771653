// A map from ids, for the facts on one path through a body.
//
// A long body has many facts and many branches, but each branch changes few facts. So copies share their structure: a
// copy is free, and joining two costs only as much as they differ. It is a trie on the bits of the id, lowest first.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace august::analysis {

template <typename Key, typename Value>
class FactMap {
 public:
  bool empty() const { return !root_; }

  /// Null if absent. It stays valid until the map next changes.
  const Value* Find(Key key) const {
    const Node* node = root_.get();
    for (uint32_t path = PathOf(key); node != nullptr && path > 1; path /= 2) node = node->children[path % 2].get();
    return node != nullptr && node->entry ? &node->entry->second : nullptr;
  }

  void Set(Key key, Value value) { root_ = With(root_, PathOf(key), std::make_shared<Entry>(key, std::move(value))); }
  void Erase(Key key) {
    if (Find(key) != nullptr) root_ = With(root_, PathOf(key), nullptr);
  }

  /// Calls `visit(key, value)` for each entry that the map had at the start.
  void ForEach(const auto& visit) const { Visit(Tree(root_), visit); }

  /// Takes in the entries of `other`, and returns whether anything was new. Where the two may differ, it calls
  /// `bool join(Value& ours, const Value* theirs)`, with null if only one side has the key.
  bool Join(const FactMap& other, const auto& join) {
    const Tree before = std::exchange(root_, Joined(root_, other.root_, join));
    return root_ != before;
  }
  /// Keeps our value where both have one.
  bool Join(const FactMap& other) {
    return Join(other, [](Value&, const Value*) { return false; });
  }

 private:
  using Entry = std::pair<Key, Value>;
  struct Node;
  using Tree = std::shared_ptr<const Node>;
  struct Node {
    bool operator==(const Node&) const = default;

    std::shared_ptr<const Entry> entry;
    Tree children[2];
  };

  /// The bits below the highest one lead to the key's node.
  static uint32_t PathOf(Key key) { return key.index + 1; }

  static Tree With(const Tree& tree, uint32_t path, std::shared_ptr<const Entry> entry) {
    Node node = tree ? *tree : Node{};
    if (path > 1) {
      node.children[path % 2] = With(node.children[path % 2], path / 2, std::move(entry));
    } else {
      node.entry = std::move(entry);
    }

    return node == Node{} ? nullptr : std::make_shared<Node>(std::move(node));
  }

  static void Visit(const Tree& tree, const auto& visit) {
    if (!tree) return;
    if (tree->entry) visit(tree->entry->first, tree->entry->second);
    for (const Tree& child : tree->children) Visit(child, visit);
  }

  static Tree Joined(const Tree& ours, const Tree& theirs, const auto& join) {
    if (ours == theirs) return ours;

    Node node = ours ? *ours : Node{};
    const Node other = theirs ? *theirs : Node{};
    if (node.entry != other.entry) {
      const Value* second = node.entry && other.entry ? &other.entry->second : nullptr;
      if (!node.entry) node.entry = other.entry;
      if (Entry entry = *node.entry; join(entry.second, second)) node.entry = std::make_shared<Entry>(std::move(entry));
    }

    for (size_t side = 0; side < 2; ++side)
      node.children[side] = Joined(node.children[side], other.children[side], join);

    if (ours && node == *ours) return ours;
    return node == other ? theirs : std::make_shared<Node>(std::move(node));
  }

  Tree root_;
};

}  // namespace august::analysis
