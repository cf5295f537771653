// Works on text eight bytes at a time. A loop over the bytes of a short string mostly costs its one mispredicted end,
// and so does a call of `memcmp`. Our targets are little-endian, so the first byte is a word's lowest.
#pragma once

#include "runtime/memory.h"

namespace august::runtime {

inline constexpr Word kLowBits = 0x0101010101010101;
inline constexpr Word kTopBits = 0x8080808080808080;

inline Word LoadWord(const char* bytes) {
  Word word = 0;
  __builtin_memcpy(&word, bytes, sizeof(word));
  return word;
}

/// Sets the top bit of the first byte that is less than `limit`, and of none before it. `limit` is ASCII.
inline Word BytesBelow(Word bytes, char limit) {
  return (bytes - kLowBits * limit) & ~bytes & kTopBits;
}

/// The same for the first byte that equals `wanted`.
inline Word BytesEqual(Word bytes, char wanted) {
  return BytesBelow(bytes ^ kLowBits * wanted, 1);
}

/// The last one to eight bytes of text that a string or Bytes holds, in the upper end of a word. The eight bytes before
/// any such text can be read, since they are its length or its buffer's.
inline Word LastWordOf(View text) {
  const int spare_bits = static_cast<int>(-text.size & 7) * 8;
  return LoadWord(text.end() - 8) >> spare_bits << spare_bits;
}

/// Spreads the differences between two words over all bits of the result.
inline Word Mix(Word bits) {
  const __uint128_t product = static_cast<__uint128_t>(bits) * 0x9e3779b97f4a7c15;
  return static_cast<Word>(product) ^ static_cast<Word>(product >> 64);
}

// These two take the whole text of a string or Bytes.

inline Word HashBlob(View text) {
  Word hash = text.size;
  for (Int done = 0; done + 8 < text.size; done += 8) hash = Mix(hash ^ LoadWord(text.data + done));
  return Mix(hash ^ (text.size != 0 ? LastWordOf(text) : 0));
}

inline bool AreBlobsEqual(View left, View right) {
  if (left.size != right.size) return false;
  return left.size > 8 ? left == right : left.size == 0 || LastWordOf(left) == LastWordOf(right);
}

}  // namespace august::runtime
