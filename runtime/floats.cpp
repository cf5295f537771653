// After a library has called `setlocale`, as GUI toolkits do, C writes 1.5 as "1,5" and reads "1.5" as 1. So C is only
// asked for digits and an exponent, and never shown a decimal point:
//
//   writing   1.5 -> snprintf "1,50000e+00" -> digits 150000, exponent 0 -> "1.5"
//   reading   "1.5" -> strtod "15e-1" -> 1.5
//
// C is also slow at both. Numbers of everyday size are converted here, with arithmetic that is exact.

#include "runtime/floats.h"

#include "runtime/float_mode.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

using Wide = __uint128_t;

constexpr int kFractionBits = 52;
constexpr Word kHiddenBit = Word{1} << kFractionBits;
/// A decimal of this many digits survives a round trip through a normal float.
constexpr int kFaithfulDigits = 15;
/// The largest powers of ten that a float, and of five that a word, holds exactly.
constexpr int kLargestExactTen = 22;
constexpr int kLargestFive = 27;

template <typename T, int kCount>
struct Powers {
  explicit constexpr Powers(T base) {
    values[0] = 1;
    for (int power = 1; power < kCount; ++power) values[power] = values[power - 1] * base;
  }
  constexpr T operator[](Int power) const { return values[power]; }

  T values[kCount]{};
};

constexpr Powers<Word, kExactDigits + 1> kTens(10);
constexpr Powers<Word, kLargestFive + 1> kFives(5);
constexpr Powers<Float, kLargestExactTen + 1> kFloatTens(10);

/// A positive float, rounded to `count` digits: 0.0125 to four is {1250, 4, -2}.
struct Decimal {
  Word digits;
  int count;
  /// The power of ten that the first digit stands for.
  int exponent;
  /// Whether the nearest float to it is the one that it came from.
  bool reads_back;
};

/// Rounds with integers of 128 bits. Returns false if they are too small, or the value has digits to spare before its
/// point.
///
/// The value is `mantissa * 2^power`. Times `10^scale` it is `mantissa * 5^scale`, shifted by `power + scale`, so the
/// digits are the upper bits of that product and the rounding error is the lower ones.
bool RoundQuickly(Float value, Decimal& decimal) {
  const auto bits = __builtin_bit_cast(Word, value);
  const Word mantissa = (bits & (kHiddenBit - 1)) | kHiddenBit;
  const int magnitude = static_cast<int>(bits >> kFractionBits) - 1023;
  const int power = magnitude - kFractionBits;

  // 1233 / 4096 is log10(2), nearly, so this guess of the exponent is right or one too small.
  for (decimal.exponent = magnitude * 1233 >> 12;; ++decimal.exponent) {
    const int scale = decimal.count - 1 - decimal.exponent;
    const int shift = -(power + scale);
    if (scale < 0 || scale > kLargestFive || shift < 1 || shift > 120) return false;

    const Wide exact = Wide{mantissa} * kFives[scale];
    Wide rounded = exact >> shift;
    if (rounded >= kTens[decimal.count]) continue;

    const Wide rest = exact - (rounded << shift);
    const Wide half = Wide{1} << (shift - 1);
    const bool rounds_up = rest > half || (rest == half && rounded % 2 != 0);
    if (rounds_up) ++rounded;

    // The next float is `5^scale` away, or half of that just below a power of two. That is odd, so there are no ties.
    const Wide error = rounds_up ? 2 * half - rest : rest;
    decimal.reads_back = error * (!rounds_up && mantissa == kHiddenBit ? 4 : 2) < kFives[scale];

    const bool carries = rounded == kTens[decimal.count];
    decimal.digits = static_cast<Word>(carries ? rounded / 10 : rounded);
    decimal.exponent += carries ? 1 : 0;
    return true;
  }
}

void RoundWithC(Float value, Decimal& decimal) {
  char text[64];
  ResetFloatMode();
  snprintf(text, sizeof(text), "%.*e", decimal.count - 1, value);

  const char* next = text;
  decimal.digits = 0;
  for (; *next != 'e'; ++next) {
    if (IsDigit(*next)) decimal.digits = decimal.digits * 10 + (*next - '0');
  }

  decimal.exponent = 0;
  for (const char digit : View(next + 2)) decimal.exponent = decimal.exponent * 10 + (digit - '0');
  if (next[1] == '-') decimal.exponent = -decimal.exponent;

  snprintf(text, sizeof(text), "%llue%d", decimal.digits, decimal.exponent - decimal.count + 1);
  decimal.reads_back = strtod(text, nullptr) == value;
}

Decimal Round(Float value, int count) {
  Decimal decimal = {.count = count};
  if (!RoundQuickly(value, decimal)) RoundWithC(value, decimal);
  return decimal;
}

/// A shorter form of a normal float shows as trailing zeros among its first 15 digits.
Decimal Shortest(Float value) {
  for (int count = __builtin_isnormal(value) ? kFaithfulDigits : 1;; ++count) {
    const Decimal decimal = Round(value, count);
    if (decimal.reads_back || count == kExactDigits) return decimal;
  }
}

/// Writes a decimal as `%g` does, and gives the end.
char* LayOut(char* out, const Decimal& decimal) {
  char digits[kExactDigits];
  Word rest = decimal.digits;
  for (int index = decimal.count; index-- > 0; rest /= 10) digits[index] = static_cast<char>('0' + rest % 10);
  int significant = decimal.count;
  while (digits[significant - 1] == '0') --significant;

  const bool is_scientific = decimal.exponent < -4 || decimal.exponent >= decimal.count;
  const int before_point = is_scientific ? 1 : decimal.exponent + 1;
  if (before_point <= 0) *out++ = '0';
  for (int index = 0; index < before_point; ++index) *out++ = digits[index];
  if (significant > before_point) *out++ = '.';
  for (int index = before_point; index < significant; ++index) *out++ = index < 0 ? '0' : digits[index];
  if (!is_scientific) return out;

  const int size = decimal.exponent < 0 ? -decimal.exponent : decimal.exponent;
  *out++ = 'e';
  *out++ = decimal.exponent < 0 ? '-' : '+';
  if (size >= 100) *out++ = static_cast<char>('0' + size / 100);
  *out++ = static_cast<char>('0' + size / 10 % 10);
  *out++ = static_cast<char>('0' + size % 10);
  return out;
}

View TakeDigits(View& text) {
  const View start = text;
  SkipDigits(text);
  return start.First(start.size - text.size);
}

/// Takes the `-12` of `e-12`.
bool TakeExponent(View& text, Int& exponent) {
  // Beyond this, every number that fits in memory is zero or infinite.
  constexpr Int kHuge = Int{1} << 50;

  const bool is_negative = !Skip(text, '+') && Skip(text, '-');
  const View digits = TakeDigits(text);
  for (const char digit : digits) exponent = exponent < kHuge ? exponent * 10 + (digit - '0') : kHuge;
  if (is_negative) exponent = -exponent;
  return digits.size != 0;
}

/// The digits of `whole` and then `fraction`, as one integer, times `10^exponent`.
Float Nearest(View whole, View fraction, Int exponent) {
  // One operation on two exact floats is rounded correctly.
  if (whole.size + fraction.size <= kExactDigits && exponent >= -kLargestExactTen && exponent <= kLargestExactTen) {
    Word digits = 0;
    for (const char digit : whole) digits = digits * 10 + (digit - '0');
    for (const char digit : fraction) digits = digits * 10 + (digit - '0');
    const auto number = static_cast<Float>(digits);
    if (digits <= 2 * kHiddenBit) return exponent < 0 ? number / kFloatTens[-exponent] : number * kFloatTens[exponent];
  }

  char ending[32];
  Writer text;
  text << whole << fraction << View(ending, snprintf(ending, sizeof(ending), "e%lld", exponent) + 1);
  return strtod(text.view().data, nullptr);
}

}  // namespace

View FormatFloat(FloatBuffer& buffer, Float value, int digits) {
  if (__builtin_isnan(value)) return "nan";

  const Float size = __builtin_fabs(value);
  const bool is_negative = __builtin_signbit(value);
  if (__builtin_isinf(value)) return is_negative ? "-inf" : "inf";
  if (__builtin_bit_cast(Word, size) == 0) return is_negative ? "-0" : "0";

  buffer[0] = '-';
  const char* end =
      LayOut(buffer + (is_negative ? 1 : 0), digits == kShortestDigits ? Shortest(size) : Round(size, digits));
  return {buffer, end - buffer};
}

void WriteDecimals(Writer& out, Float value, int decimals, Notation notation) {
  if (FloatBuffer buffer; !__builtin_isfinite(value)) {
    out << FormatFloat(buffer, value, kExactDigits);
    return;
  }

  // The largest float has 309 digits, and a locale's point takes a few bytes.
  const Int room = Int{decimals} + 330;
  Writer written;
  char* start = written.bytes().Extend(room);
  ResetFloatMode();
  View text(start, snprintf(start, room, notation == Notation::kFixed ? "%.*f" : "%.*e", decimals, value));

  if (Skip(text, '-')) out << "-";
  out << TakeDigits(text);
  if (decimals != 0) {
    out << ".";
    while (!IsDigit(text.data[0])) text = text.From(1);
  }
  out << text;
}

bool ReadFloat(View& text, Float& value) {
  View rest = text;
  const bool is_negative = Skip(rest, '-');
  const View whole = TakeDigits(rest);
  if (whole.size == 0) return false;

  View fraction;
  if (Skip(rest, '.')) {
    fraction = TakeDigits(rest);
    if (fraction.size == 0) return false;
  }

  Int exponent = 0;
  if ((Skip(rest, 'e') || Skip(rest, 'E')) && !TakeExponent(rest, exponent)) return false;

  ResetFloatMode();
  const Float size = Nearest(whole, fraction, exponent - fraction.size);
  value = is_negative ? -size : size;
  text = rest;
  return true;
}

}  // namespace august::runtime
