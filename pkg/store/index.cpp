#include "pkg/store/index.h"

#include <fmt/core.h>

#include "support/text.h"

namespace august::pkg {
namespace {

constexpr std::string_view kFirstLine = "august index 1\n";
constexpr std::string_view kLastLine = "\nend\n";
constexpr size_t kDigestLength = 64;

}  // namespace

std::string EncodeIndex(const Members& members) {
  std::string text(kFirstLine);
  for (const auto& [path, member] : members) text += fmt::format("{} {} {}\n", member.sha256, member.size, path);
  return text.append(kLastLine.substr(1));
}

std::optional<Members> DecodeIndex(std::string_view text) {
  if (!text.starts_with(kFirstLine)) return std::nullopt;
  text.remove_prefix(kFirstLine.size());
  if (!text.ends_with(kLastLine)) return std::nullopt;
  text.remove_suffix(kLastLine.size());
  Members members;
  for (std::string_view line : Split(text, '\n')) {
    if (line.find(' ') != kDigestLength) return std::nullopt;
    std::string_view rest = line.substr(kDigestLength + 1);
    size_t space = rest.find(' ');
    std::optional<int64_t> size = ParseInteger(rest.substr(0, space));
    if (space == std::string_view::npos || !size || *size < 0) return std::nullopt;
    std::string_view path = rest.substr(space + 1);
    if (path.starts_with('/') || path.starts_with('.') || path.find("/.") != std::string_view::npos)
      return std::nullopt;
    members.emplace_hint(members.end(), path,
                         Member{std::string(line.substr(0, kDigestLength)), static_cast<uint64_t>(*size)});
  }
  return members;
}

}  // namespace august::pkg
