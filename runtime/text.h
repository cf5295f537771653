// UTF-8, and the spelling of scalars.
#pragma once

#include "runtime/floats.h"
#include "runtime/objects.h"

namespace august::runtime {

struct CodePoint {
  /// -1 where the bytes are not strict UTF-8.
  int value;
  int size;
};

/// The first code point of text that is not empty. A malformed byte has size 1.
CodePoint Decode(View text);
bool IsUtf8(View text);
/// In UTF-8. It must be one that UTF-8 can hold.
void WriteCodePoint(Writer& out, int code);

inline constexpr char kDigits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
inline constexpr int kLargestBase = 36;
/// In either case. What is no digit gives kLargestBase.
int DigitValue(char letter);
/// Whether the text is an integer that fits, which is then stored.
bool ParseInteger(View text, Int& value, Int base = 10);

inline bool IsDigit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// Removes the letter if it opens the text, and says whether it did.
inline bool Skip(View& text, char letter) {
  if (text.size == 0 || text.data[0] != letter) return false;
  text = text.From(1);
  return true;
}

/// Removes the digits that open the text, and says whether there were any.
inline bool SkipDigits(View& text) {
  Int count = 0;
  while (count < text.size && IsDigit(text.data[count])) ++count;
  text = text.From(count);
  return count != 0;
}

inline View WithoutLineEnd(View line) {
  if (line.size == 0 || line.data[line.size - 1] != '\n') return line;
  return line.First(line.size > 1 && line.data[line.size - 2] == '\r' ? line.size - 2 : line.size - 1);
}

/// The text of a number, a Bool, null or a string.
class Spelling {
 public:
  /// `digits` is the precision of a float, as for FormatFloat.
  Spelling(Value value, int digits);
  Spelling(const Spelling&) = delete;

  View view() const { return view_; }

 private:
  FloatBuffer buffer_;
  View view_;
};

/// The precision of `print`. Interpolation uses kExactDigits.
inline constexpr int kPrintedDigits = 6;

/// Whether Spelling accepts the value.
inline bool IsScalar(Value value) {
  return value.type != Type::kRef || value.bits == 0 || value.Is(Kind::kText);
}

/// Writes a value as `print` does, and says whether that worked.
bool PrintLine(Stream* out, Ref boxed);

/// How many bytes at the start of the text need no escape in JSON.
Int SizeOfPlainRun(View text);
/// Writes text in double quotes, with JSON's escapes.
void WriteQuoted(Writer& out, View text);

}  // namespace august::runtime
