#include "pkg/version/library_version.h"

#include <algorithm>
#include <cctype>
#include <optional>
#include <string>

#include "support/digest.h"

namespace august::pkg {
namespace {

constexpr char kDigits[] = "0123456789";
constexpr size_t kNone = std::string_view::npos;

bool StartsWithDigit(std::string_view text) {
  return text.find_first_of(kDigits) == 0;
}

/// `EPOCH:UPSTREAM.dfsg-REVISION`.
struct Parts {
  std::string epoch;
  std::string upstream;
  std::string repacking;
  std::string revision;
};

std::optional<Parts> SplitVersion(std::string_view text) {
  constexpr size_t kShortCommit = 7;
  if (IsLowerHex(text, kShortCommit, text.size()) && text.find_first_of("abcdef") < text.size() - 1)
    return std::nullopt;
  if (text.starts_with('v')) text.remove_prefix(1);
  if (!StartsWithDigit(text)) return std::nullopt;

  Parts parts;
  if (size_t colon = text.find(':'); colon != kNone) {
    parts.epoch = text.substr(0, colon);
    text.remove_prefix(colon + 1);
  }
  if (size_t dash = text.rfind('-'); dash != kNone && StartsWithDigit(text.substr(dash + 1))) {
    parts.revision = text.substr(dash + 1);
    text = text.substr(0, dash);
  }

  size_t mark = std::min({text.find(".dfsg"), text.find("+dfsg"), text.find("+ds"), text.size()});
  parts.upstream = text.substr(0, mark);
  parts.repacking = text.substr(mark);
  for (const char* stage : {"-alpha", "-beta", "-rc", "-pre", "-dev"}) {
    if (size_t dash = parts.upstream.find(stage); dash != kNone) parts.upstream[dash] = '~';
  }
  return parts;
}

/// A tilde sorts before the end of the text, then come letters, then everything else.
int RankAt(std::string_view text, size_t index) {
  if (index >= text.size()) return 0;
  auto letter = static_cast<unsigned char>(text[index]);
  if (letter == '~') return -1;
  return std::isalpha(letter) != 0 ? letter : letter + 256;
}

std::string_view Take(std::string_view& text, size_t end) {
  std::string_view taken = text.substr(0, end);
  text.remove_prefix(taken.size());
  return taken;
}

/// A number may have any length, so it stays text, less its leading zeros.
std::string_view TakeNumber(std::string_view& text) {
  Take(text, text.find_first_not_of('0'));
  return Take(text, text.find_first_not_of(kDigits));
}

/// Compares runs of other characters and runs of digits in turn.
std::strong_ordering ComparePart(std::string_view left, std::string_view right) {
  while (!left.empty() || !right.empty()) {
    std::string_view left_word = Take(left, left.find_first_of(kDigits));
    std::string_view right_word = Take(right, right.find_first_of(kDigits));
    for (size_t index = 0; index < std::max(left_word.size(), right_word.size()); ++index) {
      if (auto order = RankAt(left_word, index) <=> RankAt(right_word, index); std::is_neq(order)) return order;
    }

    std::string_view left_number = TakeNumber(left);
    std::string_view right_number = TakeNumber(right);
    if (left_number.size() != right_number.size()) return left_number.size() <=> right_number.size();
    if (left_number != right_number) return left_number <=> right_number;
  }
  return std::strong_ordering::equal;
}

}  // namespace

std::partial_ordering CompareLibraryVersions(std::string_view left, std::string_view right) {
  std::optional<Parts> first = SplitVersion(left);
  std::optional<Parts> second = SplitVersion(right);
  if (!first || !second) return std::partial_ordering::unordered;
  if (first->epoch.empty() || second->epoch.empty()) first->epoch = second->epoch;

  for (auto part : {&Parts::epoch, &Parts::upstream, &Parts::repacking, &Parts::revision}) {
    if (auto order = ComparePart((*first).*part, (*second).*part); std::is_neq(order)) return order;
  }
  return std::partial_ordering::equivalent;
}

}  // namespace august::pkg
