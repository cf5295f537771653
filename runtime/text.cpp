#include "runtime/text.h"

#include "runtime/context.h"

namespace august::runtime {

CodePoint Decode(View text) {
  constexpr CodePoint kMalformed = {-1, 1};
  constexpr int kSmallestOfSize[] = {0, 0, 0x80, 0x800, 0x10000};
  const auto first = static_cast<unsigned char>(text.data[0]);
  if (first < 0x80) return {first, 1};
  const int size = __builtin_clz(~(static_cast<unsigned>(first) << 24));
  if (size < 2 || size > 4 || size > text.size) return kMalformed;
  int value = first & (0x7f >> size);
  for (const char byte : text.First(size).From(1)) {
    if ((byte & 0xc0) != 0x80) return kMalformed;
    value = value << 6 | (byte & 0x3f);
  }
  const bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
  return value < kSmallestOfSize[size] || value > 0x10ffff || is_surrogate ? kMalformed : CodePoint{value, size};
}

void WriteCodePoint(Writer& out, int code) {
  const int size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
  char* bytes = out.bytes().Extend(size);
  for (int index = size - 1; index > 0; --index, code >>= 6) bytes[index] = static_cast<char>(0x80 | (code & 0x3f));
  bytes[0] = static_cast<char>(size == 1 ? code : 0xff00 >> size | code);
}

int DigitValue(char letter) {
  if (letter >= '0' && letter <= '9') return letter - '0';
  const int lower = letter | 0x20;
  return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : kLargestBase;
}

bool ParseInteger(View text, Int& value, Int base) {
  const bool is_negative = Skip(text, '-');
  if (text.size == 0) return false;

  // A negative number is gathered as one, since the smallest has no positive twin.
  value = 0;
  for (const char letter : text) {
    const Int digit = DigitValue(letter);
    if (digit >= base || __builtin_mul_overflow(value, base, &value)) return false;
    if (__builtin_add_overflow(value, is_negative ? -digit : digit, &value)) return false;
  }
  return true;
}

Spelling::Spelling(Value value, int digits) {
  if (value.type == Type::kInt) {
    const bool is_negative = static_cast<Int>(value.bits) < 0;
    char* const end = buffer_ + sizeof(buffer_);
    char* start = end;
    for (Word rest = is_negative ? -value.bits : value.bits; rest != 0 || start == end; rest /= 10) {
      *--start = static_cast<char>('0' + rest % 10);
    }
    if (is_negative) *--start = '-';
    view_ = {start, end - start};
  } else if (value.type == Type::kFloat) {
    view_ = FormatFloat(buffer_, value.number(), digits);
  } else if (value.type == Type::kBool) {
    view_ = value.bits != 0 ? "true" : "false";
  } else {
    view_ = value.bits == 0 ? "null" : ViewOf(value.ref());
  }
}

Int SizeOfPlainRun(View text) {
  Int size = 0;
  for (; size + kWordSize <= text.size; size += kWordSize) {
    const Word bytes = LoadWord(text.data + size);
    const Word special = BytesBelow(bytes, ' ') | BytesEqual(bytes, '"') | BytesEqual(bytes, '\\');
    if (special != 0) return size + __builtin_ctzll(special) / 8;
  }

  const auto is_plain = [](unsigned char byte) { return byte != '"' && byte != '\\' && byte >= ' '; };
  while (size < text.size && is_plain(text.data[size])) ++size;
  return size;
}

void WriteQuoted(Writer& out, View text) {
  const View special = "\"\\\b\f\n\r\t";
  out << "\"";
  for (;; text = text.From(1)) {
    const Int plain = SizeOfPlainRun(text);
    out << text.First(plain);
    text = text.From(plain);
    if (text.size == 0) break;

    const char letter = text.data[0];
    if (const void* found = memchr(special.data, letter, special.size)) {
      out << "\\" << View(&"\"\\bfnrt"[static_cast<const char*>(found) - special.data], 1);
    } else {
      out << "\\u00" << View(&kDigits[letter / 16], 1) << View(&kDigits[letter % 16], 1);
    }
  }
  out << "\"";
}

bool PrintLine(Stream* out, Ref boxed) {
  const auto put = [&](View text) { fwrite(text.data, 1, text.size, out); };
  flockfile(out);

  if (const Value value(boxed); IsScalar(value)) {
    put(Spelling(value, kPrintedDigits).view());
    put("\n");
  } else {
    put("<");
    put(boxed->type->name);
    put(">\n");
  }

  const bool succeeded = fflush(out) == 0 && ferror(out) == 0;
  funlockfile(out);
  return succeeded;
}

Ref AugTextOf(Context* context, Ref boxed) {
  if (Is(boxed, Kind::kText)) return boxed;
  Poll(context);
  return NewText(context, Spelling(Value(boxed), kExactDigits).view());
}

}  // namespace august::runtime
