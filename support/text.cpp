#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace august {
namespace {

/// The length of the valid sequence that starts the text, or 0.
size_t Utf8SequenceLength(std::string_view text) {
  auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  uint32_t point = lead & (0x7F >> length);
  for (size_t i = 1; i < length; ++i) {
    if ((text[i] & 0xC0) != 0x80) return 0;
    point = point << 6 | (text[i] & 0x3F);
  }
  constexpr uint32_t kSmallest[] = {0, 0, 0x80, 0x800, 0x10000};
  bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  return point < kSmallest[length] || point > 0x10FFFF || surrogate ? 0 : length;
}

/// Insertions, deletions, substitutions and swaps of neighbours each count one.
size_t EditDistance(std::string_view left, std::string_view right) {
  std::vector<size_t> older(right.size() + 1), previous(right.size() + 1), row(right.size() + 1);
  for (size_t j = 0; j <= right.size(); ++j) row[j] = j;
  for (size_t i = 1; i <= left.size(); ++i) {
    older.swap(previous);
    previous.swap(row);
    row[0] = i;
    for (size_t j = 1; j <= right.size(); ++j) {
      row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (left[i - 1] != right[j - 1])});
      bool swapped = i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::vector<std::string_view> Split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    pieces.push_back(text.substr(0, end));
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> SplitLines(std::string_view text) {
  std::vector<std::string_view> lines = Split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  for (std::string_view& line : lines) {
    if (line.ends_with('\r')) line.remove_suffix(1);
  }
  return lines;
}

std::string Join(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string text;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) text += separator;
    text += piece;
  }
  return text;
}

std::string ReplaceAll(std::string_view text, std::string_view search, std::string_view replacement) {
  std::string result;
  for (size_t at = 0; (at = text.find(search)) != std::string_view::npos; text.remove_prefix(at + search.size())) {
    result.append(text.substr(0, at)).append(replacement);
  }
  return result.append(text);
}

std::string_view Trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string ToLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string_view WithoutByteOrderMark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::optional<int64_t> ParseInteger(std::string_view text) {
  int64_t value = 0;
  auto [end, status] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (status != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

int CompareDotted(std::string_view left, std::string_view right) {
  std::vector<std::string_view> lefts = Split(left, '.'), rights = Split(right, '.');
  auto part = [](const std::vector<std::string_view>& parts, size_t index) {
    std::string_view digits = index < parts.size() ? parts[index] : "";
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return std::pair(digits.size(), digits);  // Orders numbers of any length.
  };
  for (size_t i = 0; i < std::max(lefts.size(), rights.size()); ++i) {
    if (part(lefts, i) != part(rights, i)) return part(lefts, i) < part(rights, i) ? -1 : 1;
  }
  return 0;
}

size_t FindInvalidUtf8(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    size_t length = (text[at] & 0x80) == 0 ? 1 : Utf8SequenceLength(text.substr(at));
    if (length == 0) return at;
    at += length;
  }
  return std::string_view::npos;
}

size_t Utf16Length(std::string_view text) {
  size_t units = 0;
  for (unsigned char byte : text) units += ((byte & 0xC0) != 0x80) + (byte >= 0xF0);
  return units;
}

std::string Printable(std::string_view text) {
  std::string result;
  for (size_t length = 0; !text.empty(); text.remove_prefix(std::max<size_t>(length, 1))) {
    length = Utf8SequenceLength(text);
    auto byte = static_cast<unsigned char>(text[0]);
    bool control = (byte < 0x20 && byte != '\n' && byte != '\t') || byte == 0x7F;
    result += length == 0 || control ? fmt::format("\\x{:02x}", byte) : text.substr(0, length);
  }
  return result;
}

std::string Colored(Color color, std::string_view text) {
  return fmt::format("\x1b[1;{}m{}\x1b[0m", static_cast<int>(color), text);
}

std::string Count(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string FormatSize(uint64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  constexpr const char* kUnits[] = {"KiB", "MiB", "GiB", "TiB"};
  double size = static_cast<double>(bytes) / 1024;
  size_t unit = 0;
  for (; size >= 1024 && unit + 1 < std::size(kUnits); ++unit) size /= 1024;
  return fmt::format("{:.1f} {}", size, kUnits[unit]);
}

std::optional<std::string> ClosestSpelling(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr size_t kLongestWord = 128;
  if (word.size() > kLongestWord) return std::nullopt;
  std::optional<std::string> best;
  std::string lower = ToLower(word);
  size_t limit = word.size() / 3 + 1;
  for (const std::string& candidate : candidates) {
    if (candidate == word || candidate.size() >= word.size() + limit || word.size() >= candidate.size() + limit)
      continue;
    size_t distance = EditDistance(lower, ToLower(candidate));
    if (distance < limit) {
      best = candidate;
      limit = distance;
    }
  }
  return best;
}

}  // namespace august
