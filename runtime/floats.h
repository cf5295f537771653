// Writing and reading floats, the same whatever a native library has done to the process's locale.
#pragma once

#include "runtime/memory.h"

namespace august::runtime {

/// Asks FormatFloat for the fewest digits that read back as the same float.
inline constexpr int kShortestDigits = 0;
/// Enough for every float to read back.
inline constexpr int kExactDigits = 17;

using FloatBuffer = char[32];

/// As C's `%.*g` with up to kExactDigits, but NaN is always `nan`.
View FormatFloat(FloatBuffer& buffer, Float value, int digits);

enum class Notation : unsigned char { kFixed, kScientific };

/// As C's `%.*f` or `%.*e`, but NaN is always `nan`. `decimals` is not negative.
void WriteDecimals(Writer& out, Float value, int decimals, Notation notation);

/// Takes a number such as `12`, `-0.5` or `1.5E+9` off the front of the text, or returns false and leaves it. The value
/// is the nearest float, which may be zero or infinite.
bool ReadFloat(View& text, Float& value);

}  // namespace august::runtime
