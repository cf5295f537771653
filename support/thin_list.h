// A list that takes one pointer while it is empty.
//
// A program's tree has millions of nodes, and each kind of node leaves most of its lists empty. With `std::vector`
// those would be most of its size.

#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <new>
#include <utility>

namespace august {

template <typename T>
class ThinList {
 public:
  ThinList() = default;
  ThinList(std::initializer_list<T> items) { CopyFrom(items); }
  ThinList(const ThinList& other) { CopyFrom(other); }
  ThinList(ThinList&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
  ThinList& operator=(ThinList other) noexcept {
    std::swap(block_, other.block_);
    return *this;
  }
  ~ThinList() {
    std::destroy(begin(), end());
    ::operator delete(block_);
  }

  size_t size() const { return block_ != nullptr ? block_->size : 0; }
  bool empty() const { return size() == 0; }
  T* data() { return block_ != nullptr ? reinterpret_cast<T*>(block_ + 1) : nullptr; }
  const T* data() const { return block_ != nullptr ? reinterpret_cast<const T*>(block_ + 1) : nullptr; }
  T* begin() { return data(); }
  T* end() { return data() + size(); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size(); }
  T& operator[](size_t index) { return data()[index]; }
  const T& operator[](size_t index) const { return data()[index]; }
  T& back() { return end()[-1]; }
  const T& back() const { return end()[-1]; }

  T& push_back(T item) {
    if (block_ == nullptr || block_->size == block_->capacity) Grow();
    return *new (data() + block_->size++) T(std::move(item));
  }

 private:
  /// The items follow it.
  struct Block {
    uint32_t size;
    uint32_t capacity;
  };

  void CopyFrom(const auto& items) {
    for (const T& item : items) push_back(item);
  }

  /// Short lists are the rule, so they grow by one.
  void Grow() {
    static_assert(alignof(T) <= sizeof(Block));
    const auto count = static_cast<uint32_t>(size());
    const uint32_t capacity = count + 1 + count / 4;

    ThinList larger;
    larger.block_ = new (::operator new(sizeof(Block) + capacity * sizeof(T))) Block{count, capacity};
    std::uninitialized_move(begin(), end(), larger.begin());
    std::swap(block_, larger.block_);
  }

  Block* block_ = nullptr;
};

}  // namespace august
