#include "pkg/version/debian.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace august::pkg {
namespace {

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

/// The epoch, the upstream version and the revision.
std::array<std::string_view, 3> SplitParts(std::string_view version) {
  size_t colon = version.find(':');
  std::string_view epoch = colon == kNone ? "" : version.substr(0, colon);
  version.remove_prefix(colon + 1);

  size_t dash = version.rfind('-');
  return {epoch, version.substr(0, dash), dash == kNone ? "" : version.substr(dash + 1)};
}

std::string_view TakeUpTo(std::string_view& text, size_t end) {
  std::string_view start = text.substr(0, end);
  text.remove_prefix(start.size());
  return start;
}

/// A tilde comes before even the end of the text, and letters before all other signs.
int Rank(std::string_view text, size_t index) {
  if (index >= text.size()) return 0;
  auto letter = static_cast<unsigned char>(text[index]);
  if (letter == '~') return -1;
  return std::isalpha(letter) != 0 ? letter : letter + 0x100;
}

/// Orders numbers of any length.
std::pair<size_t, std::string_view> TakeNumber(std::string_view& text) {
  TakeUpTo(text, text.find_first_not_of('0'));
  std::string_view digits = TakeUpTo(text, text.find_first_not_of(kDigits));
  return {digits.size(), digits};
}

/// A part is a run of other signs, then a number, and so on in turn.
std::weak_ordering ComparePart(std::string_view left, std::string_view right) {
  while (!left.empty() || !right.empty()) {
    std::string_view left_signs = TakeUpTo(left, left.find_first_of(kDigits));
    std::string_view right_signs = TakeUpTo(right, right.find_first_of(kDigits));
    for (size_t index = 0; index < std::max(left_signs.size(), right_signs.size()); ++index) {
      if (auto order = Rank(left_signs, index) <=> Rank(right_signs, index); order != 0) return order;
    }

    if (auto order = TakeNumber(left) <=> TakeNumber(right); order != 0) return order;
  }
  return std::weak_ordering::equivalent;
}

}  // namespace

std::weak_ordering CompareDebianVersions(std::string_view left, std::string_view right) {
  std::array<std::string_view, 3> lefts = SplitParts(left);
  std::array<std::string_view, 3> rights = SplitParts(right);
  return std::lexicographical_compare_three_way(lefts.begin(), lefts.end(), rights.begin(), rights.end(), ComparePart);
}

}  // namespace august::pkg
