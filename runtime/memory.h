// Memory outside the collected heap, and how the runtime gives up.
#pragma once

#include "runtime/layout.h"
#include "runtime/libc.h"

namespace august::runtime {

/// A run of bytes that someone else owns.
struct View {
  constexpr View() = default;
  constexpr View(const char* data, Int size) : data(data), size(size) {}
  View(const char* text) : data(text), size(static_cast<Int>(__builtin_strlen(text))) {}

  const char* begin() const { return data; }
  const char* end() const { return data + size; }
  View From(Int start) const { return {data + start, size - start}; }
  View First(Int count) const { return {data, count}; }
  bool operator==(View other) const { return size == other.size && memcmp(data, other.data, size) == 0; }

  const char* data = "";
  Int size = 0;
};

/// Reports a fault that a program cannot catch, and exits with status 1.
[[noreturn]] void Fatal(View reason);
void WriteToStandardError(View text);

template <typename T>
T* OrOutOfMemory(T* memory) {
  if (memory == nullptr) Fatal("out of memory");
  return memory;
}

/// A zeroed T, to be freed with `free`.
template <typename T>
T* NewZeroed() {
  return static_cast<T*>(OrOutOfMemory(calloc(1, sizeof(T))));
}

/// A growing array of plain data. Zeroed memory is an empty one. It has no destructor: call `Free`.
template <typename T>
class Array {
 public:
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  T& operator[](Int index) const { return items_[index]; }
  Int size() const { return size_; }
  bool empty() const { return size_ == 0; }

  /// Adds `count` items with no value, and gives the first.
  T* Extend(Int count) {
    if (size_ + count > capacity_ || items_ == nullptr) Grow(size_ + count);
    size_ += count;
    return end() - count;
  }
  void Push(T item) {
    if (size_ == capacity_) Grow(size_ + 1);
    items_[size_++] = item;
  }
  T Pop() { return items_[--size_]; }
  void Truncate(Int size) { size_ = size; }
  void Free() {
    free(static_cast<void*>(items_));
    *this = {};
  }

 private:
  [[gnu::noinline]] void Grow(Int least) {
    capacity_ = least * 2 + 16;
    items_ = static_cast<T*>(OrOutOfMemory(realloc(static_cast<void*>(items_), capacity_ * sizeof(T))));
  }

  T* items_ = nullptr;
  Int size_ = 0;
  Int capacity_ = 0;
};

/// Text under construction.
class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  ~Writer() { bytes_.Free(); }

  Writer& operator<<(View text) {
    memcpy(bytes_.Extend(text.size), text.data, text.size);
    return *this;
  }
  Array<char>& bytes() { return bytes_; }
  View view() const { return bytes_.empty() ? View() : View(bytes_.begin(), bytes_.size()); }

 private:
  Array<char> bytes_;
};

}  // namespace august::runtime
