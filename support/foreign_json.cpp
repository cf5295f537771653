#include "support/foreign_json.h"

#include <charconv>
#include <string_view>

namespace august {
namespace {

constexpr size_t kEscapeLength = 6;
/// A surrogate's top six bits say which half it is.
constexpr unsigned kHalfMask = 0xFC00;
constexpr unsigned kFirstHalf = 0xD800;
constexpr unsigned kSecondHalf = 0xDC00;

/// The top bits of the `\uXXXX` at the offset, or 0 if none is there.
unsigned HalfAt(std::string_view text, size_t at) {
  unsigned unit = 0;
  if (at + kEscapeLength <= text.size() && text.substr(at, 2) == "\\u") {
    std::from_chars(text.data() + at + 2, text.data() + at + kEscapeLength, unit, 16);
  }
  return unit & kHalfMask;
}

}  // namespace

Result<Json> ParseForeignJson(std::string text, const std::string& code, const std::string& file) {
  for (size_t at = 0; (at = text.find('\\', at)) != std::string::npos; at += 2) {
    unsigned half = HalfAt(text, at);
    if (half == kFirstHalf && HalfAt(text, at + kEscapeLength) == kSecondHalf) {
      at += kEscapeLength;
    } else if (half == kFirstHalf || half == kSecondHalf) {
      text.replace(at, kEscapeLength, "\\ufffd");
    }
  }
  return ParseJson(text, code, file);
}

}  // namespace august
