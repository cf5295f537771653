#include "pkg/fetch/tool/member_names.h"

#include <fmt/core.h>
#include <unicase.h>
#include <unistr.h>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr size_t kShownNameLimit = 200;

/// Takes valid UTF-8.
std::u32string FoldCase(std::string_view name) {
  std::u32string folded;
  while (!name.empty()) {
    ucs4_t letter = 0;
    name.remove_prefix(u8_mbtouc(&letter, reinterpret_cast<const uint8_t*>(name.data()), name.size()));
    folded += static_cast<char32_t>(uc_tolower(letter));
  }
  return folded;
}

Result<void> CheckPortable(std::string_view name) {
  if (FindInvalidUtf8(name) != std::string_view::npos) return EntryError(name, "is not named in UTF-8");
  if (name.find_first_of(std::string_view(":\r\n\0", 4)) != std::string_view::npos) {
    return EntryError(name, "has a colon or a line end in its name");
  }

  std::vector<std::string_view> segments = Split(name, '/');
  if (segments.size() > kNameDepthLimit) {
    return EntryError(name, fmt::format("lies deeper than the limit of {} levels", kNameDepthLimit));
  }
  for (std::string_view segment : segments) {
    if (segment.empty()) return EntryError(name, "has an empty part in its name");
    if (segment.starts_with("._")) {
      return EntryError(name, "is macOS metadata, which `tar` leaves out under `COPYFILE_DISABLE=1`");
    }
    if (segment.starts_with('.')) return EntryError(name, "has a name that starts with a dot");
    if (segment.size() > kSegmentByteLimit || name.size() > kNameByteLimit) {
      return EntryError(name, fmt::format("has a name past the limit of {} bytes, or {} for each part", kNameByteLimit,
                                          kSegmentByteLimit));
    }
  }
  return {};
}

}  // namespace

Error EntryError(std::string_view name, std::string_view problem) {
  return {"NATIVE_INTEGRITY", fmt::format("the entry `{}{}` {}", name.substr(0, kShownNameLimit),
                                          name.size() > kShownNameLimit ? "..." : "", problem)};
}

Result<std::string> ConfineName(std::string_view written) {
  std::string_view name = written;
  if (name.starts_with("./")) name.remove_prefix(2);
  if (name.starts_with('/')) return EntryError(written, "has an absolute path");
  if (name.ends_with('/')) name.remove_suffix(1);
  if (name.find('\\') != std::string_view::npos) return EntryError(written, "has a backslash in its name");
  for (std::string_view segment : Split(name, '/')) {
    if (segment == "..") return EntryError(written, "leads out of its folder");
  }
  return std::string(name == "." ? "" : name);
}

Result<void> MemberNames::Add(const std::string& name, bool is_folder) {
  AUG_TRY(CheckPortable(name));
  for (size_t slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1)) {
    AUG_TRY(Record(std::string_view(name).substr(0, slash), Kind::kImpliedFolder));
  }
  return Record(name, is_folder ? Kind::kFolder : Kind::kFile);
}

Result<void> MemberNames::Record(std::string_view name, Kind kind) {
  auto [place, is_new] = seen_.try_emplace(FoldCase(name), Seen{std::string(name), kind});
  if (is_new) return {};

  Seen& earlier = place->second;
  if (earlier.name != name) return EntryError(name, fmt::format("differs only by case from `{}`", earlier.name));
  if ((earlier.kind == Kind::kFile) != (kind == Kind::kFile)) return EntryError(name, "is both a file and a folder");
  if (kind == Kind::kImpliedFolder) return {};
  if (earlier.kind == kind) return EntryError(name, "appears twice");
  earlier.kind = kind;
  return {};
}

}  // namespace august::pkg
