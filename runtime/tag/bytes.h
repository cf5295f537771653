// What the readers of the two file formats share.

#pragma once

#include <string.h>

#include "runtime/tag/image.h"

namespace august::tag {

struct Extent {
  uint64_t offset = 0;
  uint64_t size = 0;

  /// Whether it lies within the first `limit` bytes. Cannot overflow.
  bool Within(uint64_t limit) const { return offset <= limit && size <= limit - offset; }
};

/// A file in memory, whose every read is checked against its length.
struct Bytes {
  /// Refuses an extent that runs past the end of the file.
  bool Has(Extent extent, const char* what) const {
    return extent.Within(size) ||
           refusal.Because("%s takes %llu bytes from offset %llu, but the file's length is %llu", what,
                           static_cast<unsigned long long>(extent.size), static_cast<unsigned long long>(extent.offset),
                           static_cast<unsigned long long>(size));
  }

  template <typename Record>
  bool Read(uint64_t offset, Record& record, const char* what) const {
    if (!Has({offset, sizeof record}, what)) return false;
    memcpy(&record, data + offset, sizeof record);
    return true;
  }

  /// The string at that position of a table which Has accepted; null if it does not end within the table.
  const char* String(Extent table, uint64_t position) const {
    if (position >= table.size) return nullptr;
    const char* text = data + table.offset + position;
    return memchr(text, '\0', table.size - position) != nullptr ? text : nullptr;
  }

  const char* data;
  uint64_t size;
  Refusal& refusal;
};

/// Each validates its format, describes the file in `image`, and finds the tag's section, if there is one.
bool ReadElf(const Bytes& bytes, Image& image, Extent& tag);
bool ReadMachO(const Bytes& bytes, Image& image, Extent& tag);

}  // namespace august::tag
