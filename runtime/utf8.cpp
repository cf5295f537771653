// Checks that bytes are UTF-8, sixteen at a time.
//
// Whether a byte may stand where it does depends only on the three before it. So a block is compared, lane by lane,
// with the same block read one, two and three bytes earlier, and no branch depends on where the characters begin:
//
//   three before   .  .  .  c  a  f
//   two before     .  .  c  a  f  C3
//   one before     .  c  a  f  C3 A9       C3 starts a character of two bytes,
//   block          c  a  f  C3 A9 s        so exactly the byte below it must continue one

#include "runtime/text.h"

namespace august::runtime {
namespace {

constexpr Int kBlockSize = 16;
constexpr Int kLookBack = 3;
/// How much is passed over at once if it is all ASCII.
constexpr Int kStride = 4 * kBlockSize;

using Block = unsigned char __attribute__((vector_size(kBlockSize)));

Block LoadBlock(const char* bytes) {
  Block block;
  __builtin_memcpy(&block, bytes, sizeof block);
  return block;
}

bool HasTopBit(Block block) {
  using Words = Word __attribute__((vector_size(kBlockSize)));
  const auto words = __builtin_bit_cast(Words, block);
  return ((words[0] | words[1]) & kTopBits) != 0;
}

// These two answer in the top bit of each lane, as all that follows does. The other bits mean nothing.

Block Is(Block block, unsigned char byte) {
  return __builtin_bit_cast(Block, block == byte);
}

/// `least` is not ASCII.
Block IsAtLeast(Block block, unsigned char least) {
  return __builtin_elementwise_sub_sat(block, Block{} + static_cast<unsigned char>(least - 0x80));
}

/// Marks each byte that cannot follow those before it.
[[gnu::always_inline]] inline Block FaultsAt(const char* bytes) {
  const Block byte = LoadBlock(bytes);
  const Block before = LoadBlock(bytes - 1);

  const Block must_continue =
      IsAtLeast(before, 0xC0) | IsAtLeast(LoadBlock(bytes - 2), 0xE0) | IsAtLeast(LoadBlock(bytes - 3), 0xF0);
  const Block continues = byte & ~IsAtLeast(byte, 0xC0);

  // A character's first two bytes say which range it is in.
  const Block from_90 = IsAtLeast(byte, 0x90);
  const Block from_a0 = IsAtLeast(byte, 0xA0);
  const Block is_overlong = Is(byte & 0xFE, 0xC0) | (Is(before, 0xE0) & ~from_a0) | (Is(before, 0xF0) & ~from_90);
  const Block is_surrogate = Is(before, 0xED) & from_a0;
  const Block is_too_large = IsAtLeast(byte, 0xF5) | (Is(before, 0xF4) & from_90);
  return (must_continue ^ continues) | is_overlong | is_surrogate | is_too_large;
}

/// Whether a stride, and the bytes before it that it depends on, are ASCII.
bool IsAsciiAround(const char* bytes) {
  Block all = LoadBlock(bytes - kLookBack);
  for (Int offset = 0; offset < kStride; offset += kBlockSize) all |= LoadBlock(bytes + offset);
  return !HasTopBit(all);
}

/// Checks the characters that start in the first `count` bytes, one by one.
bool StartsWithUtf8(View text, Int count) {
  for (Int offset = 0; offset < count;) {
    const CodePoint next =
        static_cast<unsigned char>(text.data[offset]) < 0x80 ? CodePoint{0, 1} : Decode(text.From(offset));
    if (next.value < 0) return false;
    offset += next.size;
  }
  return true;
}

bool EndsInsideCharacter(View text) {
  const auto* end = reinterpret_cast<const unsigned char*>(text.end());
  return end[-1] >= 0xC0 || end[-2] >= 0xE0 || end[-3] >= 0xF0;
}

}  // namespace

bool IsUtf8(View text) {
  if (text.size < kLookBack + kBlockSize) return StartsWithUtf8(text, text.size);
  if (!StartsWithUtf8(text, kLookBack) || EndsInsideCharacter(text)) return false;

  // The last block may overlap the one before it.
  Block faults = FaultsAt(text.end() - kBlockSize);
  Int offset = kLookBack;
  for (; offset + kStride <= text.size; offset += kStride) {
    if (IsAsciiAround(text.data + offset)) continue;
    for (Int part = 0; part < kStride; part += kBlockSize) faults |= FaultsAt(text.data + offset + part);
  }
  for (; offset + kBlockSize < text.size; offset += kBlockSize) faults |= FaultsAt(text.data + offset);
  return !HasTopBit(faults);
}

}  // namespace august::runtime
