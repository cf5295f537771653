// The methods of `Bytes` alone, and the storage of the builders.

#include "runtime/library/blobs.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

/// How many bytes of malformed text one U+FFFD stands for: all that could have begun a character, as Unicode advises.
Int SizeOfMalformed(View text) {
  const auto first = static_cast<unsigned char>(text.data[0]);
  if (first < 0xe0 || first > 0xf4 || text.size < 2) return 1;

  const auto second = static_cast<unsigned char>(text.data[1]);
  const int least = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
  const int most = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
  if (second < least || second > most) return 1;
  return first >= 0xf0 && text.size > 2 && (text.data[2] & 0xc0) == 0x80 ? 3 : 2;
}

bool IsWithin(Ref bytes, Int offset, Int size) {
  return offset >= 0 && offset <= ViewOf(bytes).size - size;
}

/// The storage, or a larger copy of its first `used` bytes, with room for `more` after those.
Ref WithRoom(Context* context, Ref storage, Int used, Int more) {
  if (used + more <= ViewOf(storage).size) return storage;

  Poll(context);
  Ref larger = NewBlob(context, kBytesClass, used * 2 + more + 32);
  memcpy(BytesOf(larger), BytesOf(storage), used);
  return larger;
}

}  // namespace

Ref AugBytesSlice(Context* context, Site site, Ref bytes, Int start, Int end) {
  Poll(context);
  if (start < 0 || start > end || end > ViewOf(bytes).size) return FailWithNull(context, site, Builtin::kIndexError);
  return NewBlob(context, kBytesClass, ViewOf(bytes).First(end).From(start));
}

Ref AugBytesText(Context* context, Site site, Ref bytes) {
  Poll(context);
  if (!IsUtf8(ViewOf(bytes))) return FailWithNull(context, site, Builtin::kConversionError);
  return NewText(context, ViewOf(bytes));
}

Ref AugBytesLossyText(Context* context, Ref bytes) {
  constexpr int kReplacement = 0xfffd;
  Poll(context);
  if (IsUtf8(ViewOf(bytes))) return NewText(context, ViewOf(bytes));

  Writer out;
  for (View rest = ViewOf(bytes); rest.size != 0;) {
    const CodePoint next = Decode(rest);
    WriteCodePoint(out, next.value < 0 ? kReplacement : next.value);
    rest = rest.From(next.value < 0 ? SizeOfMalformed(rest) : next.size);
  }
  return NewText(context, out.view());
}

Ref AugBytesHex(Context* context, Ref bytes) {
  Poll(context);
  Ref text = NewBlob(context, kTextClass, ViewOf(bytes).size * 2);
  char* out = BytesOf(text);
  for (const char byte : ViewOf(bytes)) {
    *out++ = kDigits[byte >> 4 & 0xf];
    *out++ = kDigits[byte & 0xf];
  }
  return text;
}

Ref AugTextParseHex(Context* context, Site site, Ref text) {
  Poll(context);
  const View digits = ViewOf(text);
  if (digits.size % 2 != 0) return FailWithNull(context, site, Builtin::kConversionError);

  Ref bytes = NewBlob(context, kBytesClass, digits.size / 2);
  for (Int index = 0; index < digits.size; index += 2) {
    const int high = DigitValue(digits.data[index]);
    const int low = DigitValue(digits.data[index + 1]);
    if (high > 0xf || low > 0xf) return FailWithNull(context, site, Builtin::kConversionError);
    BytesOf(bytes)[index / 2] = static_cast<char>(high << 4 | low);
  }
  return bytes;
}

Ref AugBytesBase64Url(Context* context, Ref bytes) {
  constexpr char kAlphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  Poll(context);
  Ref text = NewBlob(context, kTextClass, (ViewOf(bytes).size * 4 + 2) / 3);
  char* out = BytesOf(text);

  unsigned bits = 0;
  int count = 0;
  for (const char byte : ViewOf(bytes)) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) *out++ = kAlphabet[bits >> (count - 6) & 0x3f];
  }
  if (count != 0) *out = kAlphabet[bits << (6 - count) & 0x3f];
  return text;
}

Ref AugBytesFromIntegers(Context* context, Site site, Ref receiver) {
  Poll(context);
  const auto* list = static_cast<List*>(receiver);
  Ref bytes = NewBlob(context, kBytesClass, list->length);
  for (Int index = 0; index < list->length; ++index) {
    if (list->items[index] > 0xff) return FailWithNull(context, site, Builtin::kConversionError);
    BytesOf(bytes)[index] = static_cast<char>(list->items[index]);
  }
  return bytes;
}

Int AugBytesReadUnsigned(Context* context, Site site, Ref bytes, Int offset, Int size, Bool is_big_endian) {
  if (size < 1 || size > kWordSize || !IsWithin(bytes, offset, size)) return Fail(context, site, Builtin::kIndexError);
  return static_cast<Int>(LoadInteger(BytesOf(bytes) + offset, size, is_big_endian != 0));
}

Float AugBytesReadFloat(Context* context, Site site, Ref bytes, Int offset, Int size, Bool is_big_endian) {
  if ((size != 4 && size != 8) || !IsWithin(bytes, offset, size)) {
    return static_cast<Float>(Fail(context, site, Builtin::kIndexError));
  }

  const Word bits = LoadInteger(BytesOf(bytes) + offset, size, is_big_endian != 0);
  return size == 8 ? ToFloat(bits) : __builtin_bit_cast(float, static_cast<unsigned>(bits));
}

Ref AugIntBytes(Context* context, Site site, Int value, Int size, Bool is_big_endian) {
  Poll(context);
  if (!FitsBytes(value, size)) return FailWithNull(context, site, Builtin::kConversionError);

  Ref bytes = NewBlob(context, kBytesClass, size);
  StoreInteger(BytesOf(bytes), value, size, is_big_endian != 0);
  return bytes;
}

Ref AugFloatBytes(Context* context, Site site, Float value, Int size, Bool is_big_endian) {
  if (size == 8) return AugIntBytes(context, site, static_cast<Int>(ToWord(value)), size, is_big_endian);

  const auto single = static_cast<float>(value);
  if (size != 4 || __builtin_isfinite(single) != __builtin_isfinite(value)) {
    return FailWithNull(context, site, Builtin::kConversionError);
  }
  return AugIntBytes(context, site, __builtin_bit_cast(unsigned, single), size, is_big_endian);
}

Ref AugStoragePut(Context* context, Ref storage, Int used, Ref data) {
  storage = WithRoom(context, storage, used, ViewOf(data).size);
  memcpy(BytesOf(storage) + used, ViewOf(data).data, ViewOf(data).size);
  return storage;
}

Ref AugStoragePutInteger(Context* context, Site site, Ref storage, Int used, Int value, Int size, Bool is_big_endian) {
  if (!FitsBytes(value, size)) return FailWithNull(context, site, Builtin::kConversionError);
  storage = WithRoom(context, storage, used, size);
  StoreInteger(BytesOf(storage) + used, value, size, is_big_endian != 0);
  return storage;
}

Ref AugStorageText(Context* context, Ref storage, Int used) {
  Poll(context);
  return NewText(context, ViewOf(storage).First(used));
}

Ref AugStorageBytes(Context* context, Ref storage, Int used) {
  Poll(context);
  return NewBlob(context, kBytesClass, ViewOf(storage).First(used));
}

}  // namespace august::runtime
