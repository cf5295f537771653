#include "pkg/manifest/names.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "support/digest.h"
#include "support/text.h"

namespace august::pkg {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kNameCharacters = "abcdefghijklmnopqrstuvwxyz0123456789._-";
constexpr size_t kNone = std::string_view::npos;

bool IsMadeOf(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == kNone;
}

bool IsNamePart(std::string_view text) {
  return IsMadeOf(text, kNameCharacters) && text.find_first_of("._-") != 0;
}

}  // namespace

bool IsPackageName(std::string_view text) {
  if (!text.starts_with('@')) return IsNamePart(text);
  size_t slash = text.find('/');
  return slash != kNone && IsNamePart(text.substr(1, slash - 1)) && IsNamePart(text.substr(slash + 1));
}

bool IsMadeUpName(std::string_view name) {
  return name.starts_with("@git/");
}

bool IsAlias(std::string_view text) {
  return IsNamePart(text) && text.find_first_of(".-") == kNone && text.find_first_of(kDigits) != 0 && text != "august";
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
  std::optional<VersionRange> range = ParseVersionRange(requirement);
  if (!range) {
    return Error("PACKAGE_COMPILER", fmt::format("`{}` is not a compiler requirement", requirement))
        .Help("write `compiler` as `1.0.0`, `~1.0.0`, `^1.0.0` or `>=0.23.0 <2.0.0`");
  }

  for (std::string_view level : kLanguageLevels) {
    if (range->Contains({std::string(level)})) return {};
  }
  return Error("PACKAGE_COMPILER", fmt::format("the package needs a compiler for August {}", requirement))
      .Cause("this one compiles " + Join({std::begin(kLanguageLevels), std::end(kLanguageLevels)}, ", "))
      .Help("choose a release of the package that admits one of these");
}

}  // namespace august::pkg
