// Small operations on UTF-8 text.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace august {

/// The pieces between separators, empty ones included.
std::vector<std::string_view> Split(std::string_view text, char separator);
/// The lines, without their LF or CRLF. A final line end adds no empty line.
std::vector<std::string_view> SplitLines(std::string_view text);
std::string Join(const std::vector<std::string>& pieces, std::string_view separator);
std::string ReplaceAll(std::string_view text, std::string_view search, std::string_view replacement);
/// Without leading and trailing ASCII white space.
std::string_view Trim(std::string_view text);
std::string ToLower(std::string_view text);
std::string_view WithoutByteOrderMark(std::string_view text);

/// The whole text as a decimal integer.
std::optional<int64_t> ParseInteger(std::string_view text);
/// Compares dotted numbers such as `2.36`, missing parts counting as 0. Negative, zero or positive, like strcmp.
int CompareDotted(std::string_view left, std::string_view right);

/// The offset of the first byte that is not strict UTF-8, or npos.
size_t FindInvalidUtf8(std::string_view text);
/// The number of UTF-16 code units that valid UTF-8 text takes.
size_t Utf16Length(std::string_view text);
/// Escapes control characters other than LF and tab, so that text from a package cannot drive the terminal.
std::string Printable(std::string_view text);

enum class Color : uint8_t { kRed = 31, kGreen = 32, kYellow = 33, kCyan = 36 };
/// The text in a terminal's bold colour.
std::string Colored(Color color, std::string_view text);

/// `1 file`, `2 files`.
std::string Count(uint64_t count, std::string_view noun);
/// `512 B`, `1.5 KiB`, `120.0 MiB`.
std::string FormatSize(uint64_t bytes);
/// The candidate that `word` is most likely a misspelling of, if one is near enough.
std::optional<std::string> ClosestSpelling(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace august
