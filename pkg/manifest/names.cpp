#include "pkg/manifest/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kNameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789._-";
constexpr std::string_view kPrereleaseCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.-";
constexpr size_t kNone = std::string_view::npos;

bool IsMadeOf(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == kNone;
}

bool IsNamePart(std::string_view text) {
  return IsMadeOf(text, kNameCharacters) && text.find_first_of("._-") != 0;
}

bool IsDotted(std::string_view text, size_t fewest, size_t most) {
  std::vector<std::string_view> parts = Split(text, '.');
  return parts.size() >= fewest && parts.size() <= most &&
         std::all_of(parts.begin(), parts.end(), [](std::string_view part) { return IsMadeOf(part, kDigits); });
}

using Release = std::array<int64_t, 3>;

/// Three numbers without leading zeros.
std::optional<Release> ParseRelease(std::string_view text) {
  if (!IsDotted(text, 3, 3)) return std::nullopt;
  Release release{};
  std::vector<std::string_view> parts = Split(text, '.');
  for (size_t index = 0; index < release.size(); ++index) {
    constexpr size_t kMostDigits = 15;
    std::string_view part = parts[index];
    if (part.size() > kMostDigits || (part.size() > 1 && part.starts_with('0'))) return std::nullopt;
    release[index] = ParseInteger(part).value_or(0);
  }
  return release;
}

/// The releases from `first` up to but excluding `limit`.
struct Range {
  Release first;
  Release limit;
};

std::optional<Range> ParseRequirement(std::string_view text) {
  if (text.starts_with(">=")) {
    size_t gap = text.find(" <");
    if (gap == kNone) return std::nullopt;
    std::optional<Release> first = ParseRelease(text.substr(2, gap - 2));
    std::optional<Release> limit = ParseRelease(text.substr(gap + 2));
    return first && limit && *first < *limit ? std::optional(Range{*first, *limit}) : std::nullopt;
  }
  // No level is a prerelease, so one is well formed and admits nothing.
  if (IsVersion(text) && text.find('-') != kNone) return Range{};
  bool tilde = text.starts_with('~');
  bool caret = text.starts_with('^');
  std::optional<Release> first = ParseRelease(text.substr(tilde || caret ? 1 : 0));
  if (!first) return std::nullopt;
  auto [major, minor, patch] = *first;
  if (caret && major > 0) return Range{*first, {major + 1, 0, 0}};
  if (tilde || (caret && minor > 0)) return Range{*first, {major, minor + 1, 0}};
  return Range{*first, {major, minor, patch + 1}};
}

}  // namespace

bool IsPackageName(std::string_view text) {
  if (!text.starts_with('@')) return IsNamePart(text);
  size_t slash = text.find('/');
  return slash != kNone && IsNamePart(text.substr(1, slash - 1)) && IsNamePart(text.substr(slash + 1));
}

bool IsAlias(std::string_view text) {
  return IsNamePart(text) && text.find_first_of(".-") == kNone && text.find_first_of(kDigits) != 0 && text != "august";
}

bool IsVersion(std::string_view text) {
  size_t dash = text.find('-');
  return IsDotted(text.substr(0, dash), 3, 3) &&
         (dash == kNone || IsMadeOf(text.substr(dash + 1), kPrereleaseCharacters));
}

bool IsFloor(std::string_view text) {
  return IsDotted(text, 2, 3);
}

bool IsCommit(std::string_view text) {
  return IsLowerHex(text, 40, 64);
}

bool IsMemberPath(std::string_view text) {
  using namespace std::string_view_literals;
  std::vector<std::string_view> segments = Split(text, '/');
  return text.find_first_of("\\:\r\n\0"sv) == kNone &&
         std::none_of(segments.begin(), segments.end(),
                      [](std::string_view segment) { return segment.empty() || segment.starts_with('.'); });
}

bool IsHttpsUrl(std::string_view text) {
  constexpr std::string_view kScheme = "https://";
  if (ToLower(text.substr(0, kScheme.size())) != kScheme) return false;
  text.remove_prefix(kScheme.size());
  std::string_view authority = text.substr(0, text.find_first_of("/?"));
  return !authority.empty() && authority.find_first_of("@\\ ") == kNone &&
         std::none_of(text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == '#'; });
}

bool IsLanguageLevel(std::string_view text) {
  return std::ranges::find(kLanguageLevels, text) != std::end(kLanguageLevels);
}

Result<void> CheckCompilerRequirement(std::string_view requirement) {
  std::optional<Range> range = ParseRequirement(requirement);
  if (!range) {
    return Error("PACKAGE_COMPILER", fmt::format("`{}` is not a compiler requirement", requirement))
        .Help("write `compiler` as `1.0.0`, `~1.0.0`, `^1.0.0` or `>=0.23.0 <2.0.0`");
  }
  for (std::string_view level : kLanguageLevels) {
    Release release = ParseRelease(level).value_or(Release{});
    if (range->first <= release && release < range->limit) return {};
  }
  return Error("PACKAGE_COMPILER", fmt::format("the package needs a compiler for August {}", requirement))
      .Cause("this one compiles " + Join({std::begin(kLanguageLevels), std::end(kLanguageLevels)}, ", "))
      .Help("choose a release of the package that admits one of these");
}

}  // namespace august::pkg
