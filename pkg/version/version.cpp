#include "pkg/version/version.h"

#include <algorithm>
#include <tuple>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kLabelCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.-";

bool IsMadeOf(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == kNone;
}

bool IsNumber(std::string_view text) {
  return IsMadeOf(text, kDigits);
}

size_t CountNumbers(const Version& version) {
  return std::ranges::count(version.numbers, '.') + 1;
}

/// Cuts the text at the first separator, and returns what followed it.
std::optional<std::string_view> CutLabel(std::string_view& text, char separator) {
  size_t position = text.find(separator);
  if (position == kNone) return std::nullopt;
  std::string_view label = text.substr(position + 1);
  text = text.substr(0, position);
  return label;
}

/// Numbers compare by value, and come before words.
std::weak_ordering CompareIdentifiers(std::string_view left, std::string_view right) {
  if (IsNumber(left) && IsNumber(right)) return CompareDotted(left, right) <=> 0;
  if (IsNumber(left) != IsNumber(right)) return IsNumber(right) <=> IsNumber(left);
  return left <=> right;
}

/// Adds one to a number of any length.
std::string Increment(std::string number) {
  for (auto digit = number.rbegin(); digit != number.rend(); ++digit) {
    *digit = *digit == '9' ? '0' : static_cast<char>(*digit + 1);
    if (*digit != '0') return number;
  }
  return "1" + number;
}

/// The least release that is not compatible with this one.
Version NextBreak(const Version& version) {
  std::vector<std::string_view> numbers = Split(version.numbers, '.');
  size_t place = 0;
  while (place + 1 < numbers.size() && CompareDotted(numbers[place], "0") == 0) ++place;
  return Bump(version, place);
}

/// A range's bound is three numbers without leading zeros, each small enough for JavaScript to hold exactly.
std::optional<Version> ParseBound(std::string_view text) {
  constexpr size_t kMostDigits = 15;
  auto is_plain = [](std::string_view number) {
    return number.size() <= kMostDigits && (number == "0" || !number.starts_with('0'));
  };
  if (!IsVersion(text) || text.find('-') != kNone || !std::ranges::all_of(Split(text, '.'), is_plain)) {
    return std::nullopt;
  }
  return ParseVersion(text);
}

}  // namespace

std::weak_ordering Version::operator<=>(const Version& other) const {
  if (int order = CompareDotted(numbers, other.numbers); order != 0) return order <=> 0;

  // A release follows all of its prereleases.
  if (prerelease.empty() || other.prerelease.empty()) return prerelease.empty() <=> other.prerelease.empty();

  std::vector<std::string_view> left = Split(prerelease, '.');
  std::vector<std::string_view> right = Split(other.prerelease, '.');
  return std::lexicographical_compare_three_way(left.begin(), left.end(), right.begin(), right.end(),
                                                CompareIdentifiers);
}

std::optional<Version> ParseVersion(std::string_view text) {
  std::optional<std::string_view> build = CutLabel(text, '+');
  std::optional<std::string_view> prerelease = CutLabel(text, '-');
  for (const std::optional<std::string_view>& label : {build, prerelease}) {
    if (label && !IsMadeOf(*label, kLabelCharacters)) return std::nullopt;
  }

  if (!std::ranges::all_of(Split(text, '.'), IsNumber)) return std::nullopt;
  return Version{std::string(text), std::string(prerelease.value_or(""))};
}

bool IsVersion(std::string_view text) {
  std::optional<Version> version = ParseVersion(text);
  return version && CountNumbers(*version) == 3 && version->Text() == text;
}

bool IsFloor(std::string_view text) {
  std::optional<Version> version = ParseVersion(text);
  return version && version->numbers == text && (CountNumbers(*version) == 2 || CountNumbers(*version) == 3);
}

bool AreCompatible(const Version& left, const Version& right) {
  return NextBreak(left) == NextBreak(right);
}

Version Bump(const Version& version, size_t place) {
  std::vector<std::string_view> pieces = Split(version.numbers, '.');
  std::vector<std::string> numbers(pieces.begin(), pieces.end());
  numbers.resize(place + 1, "0");
  numbers[place] = Increment(numbers[place]);
  numbers.resize(std::max(place + 1, pieces.size()), "0");
  return {Join(numbers, ".")};
}

std::optional<VersionTag> ParseVersionTag(std::string_view tag) {
  // The fullest reading wins, so that `python3.11-v1.0.0` is not a prerelease of 3.11.
  for (size_t fewest : {3, 2, 1}) {
    for (size_t start = tag.find_first_of(kDigits); start != kNone; start = tag.find_first_of(kDigits, start + 1)) {
      std::optional<Version> version = ParseVersion(tag.substr(start));
      if (!version || CountNumbers(*version) < fewest) continue;

      // Many names end with a digit. One number is a version only after a `v` that stands alone.
      std::string_view prefix = tag.substr(0, start);
      bool has_v = prefix == "v" || prefix.ends_with("/v") || prefix.ends_with("-v") || prefix.ends_with("@v");
      if (fewest > 1 || has_v) return VersionTag{std::string(prefix), std::move(*version)};
    }
  }
  return std::nullopt;
}

std::vector<std::string> LaterVersions(std::string_view current, const std::vector<std::string>& tags) {
  std::optional<VersionTag> held = ParseVersionTag(current);
  if (!held) return {};

  // Of `v2.0` and `v2.0.0`, the fuller counts as later: the other is often an alias that moves.
  std::vector<std::tuple<Version, size_t, std::string>> later;
  for (const std::string& tag : tags) {
    std::optional<VersionTag> offered = ParseVersionTag(tag);
    if (!offered || offered->prefix != held->prefix || offered->version <= held->version) continue;

    const Version& version = offered->version;
    bool is_major_alias = CountNumbers(version) == 1 && CountNumbers(held->version) > 1;
    if (!is_major_alias) later.emplace_back(version, CountNumbers(version), tag);
  }
  std::ranges::sort(later);

  std::vector<std::string> names;
  for (auto& [version, count, tag] : later) names.push_back(std::move(tag));
  return names;
}

std::vector<std::string> LaterReleases(std::string_view current, const std::vector<std::string>& tags) {
  std::vector<std::string> later = LaterVersions(current, tags);
  std::erase_if(later, [&](const std::string& tag) {
    Version version = ParseVersionTag(tag)->version;
    return !version.prerelease.empty() &&
           CompareDotted(version.numbers, ParseVersionTag(current)->version.numbers) != 0;
  });
  return later;
}

std::optional<VersionRange> ParseVersionRange(std::string_view text) {
  if (text.starts_with(">=")) {
    size_t gap = text.find(" <");
    if (gap == kNone) return std::nullopt;
    std::optional<Version> first = ParseBound(text.substr(2, gap - 2));
    std::optional<Version> limit = ParseBound(text.substr(gap + 2));
    if (!first || !limit || *first >= *limit) return std::nullopt;
    return VersionRange{*first, *limit};
  }

  // A prerelease is well formed, and admits no release.
  if (IsVersion(text) && text.find('-') != kNone) return VersionRange{};

  bool tilde = text.starts_with('~');
  bool caret = text.starts_with('^');
  std::optional<Version> first = ParseBound(text.substr(tilde || caret ? 1 : 0));
  if (!first) return std::nullopt;
  return VersionRange{*first, caret ? NextBreak(*first) : Bump(*first, tilde ? 1 : 2)};
}

}  // namespace august::pkg
