// What the methods of `string` and of `Bytes` share. The two are laid out alike, and differ only in their class.
#pragma once

#include "runtime/collections.h"

namespace august::runtime {

/// The most bytes, or items of a list, that one call makes from a count. A count above it is surely a mistake.
inline constexpr Int kMostRepeated = Int{1} << 32;

/// The class of new values of the same type. That of a literal is for constants only.
inline const Class& ClassLike(Ref blob) {
  return blob->type->kind == Kind::kText ? kTextClass : kBytesClass;
}

/// Calls `visit` with each piece between the occurrences of a separator that is not empty.
template <typename Visitor>
void ForEachPiece(View text, View separator, Visitor visit) {
  while (const void* found = memmem(text.data, text.size, separator.data, separator.size)) {
    const Int offset = static_cast<const char*>(found) - text.data;
    visit(text.First(offset));
    text = text.From(offset + separator.size);
  }
  visit(text);
}

/// The end of a slice, which is the whole length if it was left out; -1 unless the slice lies within that length.
inline Int EndOfSlice(Int start, Ref optional_end, Int length) {
  const Int end = optional_end == nullptr ? length : static_cast<Int>(Value(optional_end).bits);
  return start < 0 || start > end || end > length ? -1 : end;
}

/// Whether an integer fits 1 to 8 bytes, with or without a sign.
inline bool FitsBytes(Int value, Int size) {
  if (size < 1 || size > kWordSize) return false;
  return size == kWordSize || value >> (size * 8) == 0 || value >> (size * 8 - 1) == -1;
}

inline void StoreInteger(char* out, Word bits, Int size, bool is_big_endian) {
  for (Int index = 0; index < size; ++index, bits >>= 8) {
    out[is_big_endian ? size - 1 - index : index] = static_cast<char>(bits);
  }
}

inline Word LoadInteger(const char* bytes, Int size, bool is_big_endian) {
  Word bits = 0;
  for (Int index = 0; index < size; ++index) {
    bits = bits << 8 | static_cast<unsigned char>(bytes[is_big_endian ? index : size - 1 - index]);
  }
  return bits;
}

}  // namespace august::runtime
