// Numbers to text and back.

#include "runtime/context.h"
#include "runtime/text.h"

namespace august::runtime {
namespace {

bool IsDecimal(View text) {
  return SkipDigits(text) && text.size == 0;
}

Int Sign(Int value) {
  return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

Ref Format(Context* context, Site site, Notation notation, Float number, Int decimals) {
  constexpr Int kMostDecimals = 100;
  Poll(context);
  if (decimals < 0 || decimals > kMostDecimals) return FailWithNull(context, site, Builtin::kConversionError);

  Writer out;
  WriteDecimals(out, number, static_cast<int>(decimals), notation);
  return NewText(context, out.view());
}

}  // namespace

Int AugTextParseInteger(Context* context, Site site, Ref text) {
  Int value = 0;
  return ParseInteger(ViewOf(text), value) ? value : Fail(context, site, Builtin::kConversionError);
}

Int AugTextParseBase(Context* context, Site site, Ref text, Int base) {
  Int value = 0;
  const bool is_valid = base >= 2 && base <= kLargestBase && ParseInteger(ViewOf(text), value, base);
  return is_valid ? value : Fail(context, site, Builtin::kConversionError);
}

Ref AugIntInBase(Context* context, Site site, Int value, Int base) {
  Poll(context);
  if (base < 2 || base > kLargestBase) return FailWithNull(context, site, Builtin::kConversionError);

  char buffer[1 + 64];
  char* const end = buffer + sizeof(buffer);
  char* start = end;
  for (Word rest = value < 0 ? -static_cast<Word>(value) : value; rest != 0 || start == end; rest /= base) {
    *--start = kDigits[rest % base];
  }
  if (value < 0) *--start = '-';
  return NewText(context, {start, end - start});
}

Float AugTextParseFloat(Context* context, Site site, Ref text) {
  bool is_zero = true;
  for (const char letter : ViewOf(text)) {
    if (letter == 'e' || letter == 'E') break;
    is_zero = is_zero && letter <= '0';
  }

  // Whatever is not zero must come out normal: neither overflow nor underflow.
  View rest = ViewOf(text);
  Float value = 0;
  if (ReadFloat(rest, value) && rest.size == 0 && (is_zero || __builtin_isnormal(value))) return value;
  return static_cast<Float>(Fail(context, site, Builtin::kConversionError));
}

Ref AugFloatShortest(Context* context, Float number) {
  Poll(context);
  FloatBuffer buffer;
  return NewText(context, FormatFloat(buffer, number, kShortestDigits));
}

Ref AugFloatFixed(Context* context, Site site, Float number, Int decimals) {
  return Format(context, site, Notation::kFixed, number, decimals);
}

Ref AugFloatScientific(Context* context, Site site, Float number, Int decimals) {
  return Format(context, site, Notation::kScientific, number, decimals);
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

}  // namespace august::runtime
