// Looking a code point up in one of the tables that unicode_tables.py writes.
#pragma once

#include "runtime/libc.h"

namespace august::runtime {

/// The last row whose `first` is at most `code`, or else the first row.
template <typename Row, Size kCount>
const Row& RowFor(const Row (&rows)[kCount], int code) {
  Size low = 0;
  Size high = kCount;
  while (high - low > 1) {
    const Size middle = (low + high) / 2;
    (rows[middle].first <= code ? low : high) = middle;
  }
  return rows[low];
}

}  // namespace august::runtime
