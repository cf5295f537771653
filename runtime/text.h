// UTF-8, and the spelling of scalars.
#pragma once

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
/// Whether the text is a decimal integer that fits, which is then stored.
bool ParseInteger(View text, Int& value);

/// The text of a number, a Bool, null or a string.
class Spelling {
 public:
  /// `digits` is the precision of a float.
  Spelling(Value value, int digits);
  Spelling(const Spelling&) = delete;

  View view() const { return view_; }

 private:
  char buffer_[32];
  View view_;
};

/// The precisions of `print`, and of interpolation, which loses nothing.
inline constexpr int kPrintedDigits = 6;
inline constexpr int kExactDigits = 17;

/// Whether Spelling accepts the value.
inline bool IsScalar(Value value) {
  return value.type != Type::kRef || value.bits == 0 || value.Is(Kind::kText);
}

/// Writes text in double quotes, with JSON's escapes.
void WriteQuoted(Writer& out, View text);

}  // namespace august::runtime
