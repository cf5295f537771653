// The methods of `string` and `Bytes`.

#include "runtime/text.h"

#include "runtime/collections.h"

namespace august::runtime {
namespace {

constexpr char kHexDigits[] = "0123456789abcdef";

bool IsDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Removes the digits that open the text, and says whether there were any.
bool SkipDigits(View& text) {
  Int count = 0;
  while (count < text.size && IsDigit(text.data[count])) ++count;
  text = text.From(count);
  return count != 0;
}

bool Skip(View& text, char letter) {
  if (text.size == 0 || text.data[0] != letter) return false;
  text = text.From(1);
  return true;
}

bool IsDecimal(View text) {
  return SkipDigits(text) && text.size == 0;
}

bool IsSpace(int code) {
  return (code >= 0x9 && code <= 0xd) || code == 0x20 || code == 0xa0 || code == 0x1680 ||
         (code >= 0x2000 && code <= 0x200a) || code == 0x2028 || code == 0x2029 || code == 0x202f || code == 0x205f ||
         code == 0x3000 || code == 0xfeff;
}

Int Sign(Int value) {
  return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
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

}  // namespace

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

bool IsUtf8(View text) {
  while (text.size >= kWordSize) {
    Word word = 0;
    __builtin_memcpy(&word, text.data, kWordSize);
    if ((word & 0x8080808080808080) != 0) break;
    text = text.From(kWordSize);
  }
  while (text.size != 0) {
    const CodePoint next = Decode(text);
    if (next.value < 0) return false;
    text = text.From(next.size);
  }
  return true;
}

bool ParseInteger(View text, Int& value) {
  const bool is_negative = Skip(text, '-');
  if (!IsDecimal(text)) return false;
  value = 0;
  for (const char digit : text) {
    const Int step = is_negative ? '0' - digit : digit - '0';
    if (__builtin_mul_overflow(value, 10, &value) || __builtin_add_overflow(value, step, &value)) return false;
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
    const Float number = value.number();
    view_ = number != number ? "nan" : View(buffer_, snprintf(buffer_, sizeof(buffer_), "%.*g", digits, number));
  } else if (value.type == Type::kBool) {
    view_ = value.bits != 0 ? "true" : "false";
  } else {
    view_ = value.bits == 0 ? "null" : ViewOf(value.ref());
  }
}

void WriteQuoted(Writer& out, View text) {
  const View special = "\"\\\b\f\n\r\t";
  out << "\"";
  for (const char& letter : text) {
    if (const void* found = memchr(special.data, letter, special.size)) {
      out << "\\" << View(&"\"\\bfnrt"[static_cast<const char*>(found) - special.data], 1);
    } else if (static_cast<unsigned char>(letter) < ' ') {
      out << "\\u00" << View(&kHexDigits[letter / 16], 1) << View(&kHexDigits[letter % 16], 1);
    } else {
      out.bytes().Push(letter);
    }
  }
  out << "\"";
}

Ref AugTextConcat(Context* context, Ref left, Ref right) {
  Poll(context);
  const View first = ViewOf(left);
  const View second = ViewOf(right);
  if (first.size == 0 || second.size == 0) return first.size == 0 ? right : left;
  Ref both = NewBlob(context, kTextClass, first.size + second.size);
  memcpy(BytesOf(both), first.data, first.size);
  memcpy(BytesOf(both) + first.size, second.data, second.size);
  return both;
}

Ref AugTextOf(Context* context, Ref boxed) {
  if (Is(boxed, Kind::kText)) return boxed;
  Poll(context);
  return NewText(context, Spelling(Value(boxed), kExactDigits).view());
}

Ref AugTextBytes(Context* context, Ref text) {
  Poll(context);
  return NewBlob(context, kBytesClass, ViewOf(text));
}

Ref AugTextSplit(Context* context, Ref text, Ref separator) {
  Poll(context);
  List* pieces = NewList(context, Type::kRef);
  if (ViewOf(separator).size == 0) {
    Append(context, pieces, text);
  } else {
    ForEachPiece(ViewOf(text), ViewOf(separator),
                 [&](View piece) { Append(context, pieces, NewText(context, piece)); });
  }
  return pieces;
}

Bool AugTextStartsWith(Context*, Ref text, Ref prefix) {
  return ViewOf(text).size >= ViewOf(prefix).size && ViewOf(text).First(ViewOf(prefix).size) == ViewOf(prefix);
}

Bool AugTextEndsWith(Context*, Ref text, Ref suffix) {
  const Int start = ViewOf(text).size - ViewOf(suffix).size;
  return start >= 0 && ViewOf(text).From(start) == ViewOf(suffix);
}

Bool AugTextIsToken(Context*, Ref text, Int least, Int most) {
  if (least < 0 || ViewOf(text).size < least || ViewOf(text).size > most) return false;
  for (const char letter : ViewOf(text)) {
    const bool is_letter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    if (!is_letter && !IsDigit(letter) && letter != '-' && letter != '_' && letter != '.' && letter != '~')
      return false;
  }
  return true;
}

Ref AugTextTrim(Context* context, Ref text) {
  Poll(context);
  const char* start = nullptr;
  const char* end = nullptr;
  for (View rest = ViewOf(text); rest.size != 0;) {
    const CodePoint next = Decode(rest);
    if (!IsSpace(next.value)) {
      if (start == nullptr) start = rest.data;
      end = rest.data + next.size;
    }
    rest = rest.From(next.size);
  }
  return NewText(context, start == nullptr ? View() : View(start, end - start));
}

Ref AugTextReplace(Context* context, Site site, Ref text, Ref search, Ref replacement) {
  Poll(context);
  if (ViewOf(search).size == 0) return FailWithNull(context, site, Builtin::kConversionError);
  Writer out;
  View before;
  ForEachPiece(ViewOf(text), ViewOf(search), [&](View piece) {
    out << before << piece;
    before = ViewOf(replacement);
  });
  return NewText(context, out.view());
}

Int AugTextCompare(Context*, Ref left, Ref right) {
  const View first = ViewOf(left);
  const View second = ViewOf(right);
  const int order = memcmp(first.data, second.data, first.size < second.size ? first.size : second.size);
  return Sign(order != 0 ? order : first.size - second.size);
}

Int AugTextUtf16Length(Context*, Ref text) {
  Int count = 0;
  for (View rest = ViewOf(text); rest.size != 0;) {
    const CodePoint next = Decode(rest);
    count += next.value > 0xffff ? 2 : 1;
    rest = rest.From(next.size);
  }
  return count;
}

Int AugTextCodePointLength(Context* context, Site site, Ref text) {
  if (!IsUtf8(ViewOf(text))) return Fail(context, site, Builtin::kConversionError);
  Int count = 0;
  for (const char byte : ViewOf(text)) count += (byte & 0xc0) != 0x80 ? 1 : 0;
  return count;
}

Int AugTextParseInteger(Context* context, Site site, Ref text) {
  Int value = 0;
  return ParseInteger(ViewOf(text), value) ? value : Fail(context, site, Builtin::kConversionError);
}

Float AugTextParseFloat(Context* context, Site site, Ref text) {
  View rest = ViewOf(text);
  Skip(rest, '-');
  bool is_valid = SkipDigits(rest) && (!Skip(rest, '.') || SkipDigits(rest));
  bool is_zero = true;
  for (const char letter : ViewOf(text).First(ViewOf(text).size - rest.size)) is_zero = is_zero && letter <= '0';
  if (Skip(rest, 'e') || Skip(rest, 'E')) {
    if (!Skip(rest, '+')) Skip(rest, '-');
    is_valid = is_valid && SkipDigits(rest);
  }
  const Float value = is_valid && rest.size == 0 ? strtod(BytesOf(text), nullptr) : __builtin_inf();
  // Whatever is not zero must come out normal: neither overflow nor underflow.
  if (is_zero ? value == 0 : __builtin_isnormal(value)) return value;
  return static_cast<Float>(Fail(context, site, Builtin::kConversionError));
}

Bool AugTextIsDecimal(Context*, Ref text) {
  return IsDecimal(ViewOf(text));
}

Int AugTextCompareDecimal(Context* context, Site site, Ref left, Ref right) {
  View numbers[] = {ViewOf(left), ViewOf(right)};
  for (View& number : numbers) {
    if (!IsDecimal(number)) return Fail(context, site, Builtin::kConversionError);
    while (number.size > 1 && number.data[0] == '0') number = number.From(1);
  }
  const Int longer = numbers[0].size - numbers[1].size;
  return Sign(longer != 0 ? longer : memcmp(numbers[0].data, numbers[1].data, numbers[0].size));
}

Ref AugListJoin(Context* context, Ref receiver, Ref separator) {
  Poll(context);
  const auto* list = static_cast<List*>(receiver);
  Writer out;
  for (Int index = 0; index < list->length; ++index) {
    out << (index == 0 ? View() : ViewOf(separator)) << ViewOf(ToRef(list->items[index]));
  }
  return NewText(context, out.view());
}

Ref AugBytesText(Context* context, Site site, Ref bytes) {
  Poll(context);
  if (!IsUtf8(ViewOf(bytes))) return FailWithNull(context, site, Builtin::kConversionError);
  return NewText(context, ViewOf(bytes));
}

Ref AugBytesHex(Context* context, Ref bytes) {
  Poll(context);
  Ref text = NewBlob(context, kTextClass, ViewOf(bytes).size * 2);
  char* out = BytesOf(text);
  for (const char byte : ViewOf(bytes)) {
    *out++ = kHexDigits[byte >> 4 & 0xf];
    *out++ = kHexDigits[byte & 0xf];
  }
  return text;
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

Ref AugBytesSlice(Context* context, Site site, Ref bytes, Int start, Int end) {
  Poll(context);
  if (start < 0 || start > end || end > ViewOf(bytes).size) return FailWithNull(context, site, Builtin::kIndexError);
  return NewBlob(context, kBytesClass, ViewOf(bytes).First(end).From(start));
}

}  // namespace august::runtime
