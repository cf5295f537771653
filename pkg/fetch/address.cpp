#include "pkg/fetch/address.h"

#include <fmt/core.h>

#include <algorithm>

namespace august::pkg {
namespace {

constexpr size_t kNone = std::string_view::npos;

}  // namespace

bool IsUrl(std::string_view source) {
  return !source.starts_with('/') && source.find("://") != kNone;
}

std::string WithoutSecrets(std::string_view address) {
  size_t scheme_end = IsUrl(address) ? address.find("://") + 3 : 0;
  size_t at = address.rfind('@');
  size_t start = at == kNone ? scheme_end : at + 1;
  size_t end = address.find_first_of("?#");

  // With a `?` before the `@`, either may be inside a secret.
  std::string_view rest = start > end ? "..." : address.substr(start, end - start);
  return fmt::format("{}{}", address.substr(0, std::min(scheme_end, end)), rest);
}

std::string MirrorFile(const std::string& mirror, const Path& path) {
  size_t query = IsUrl(mirror) ? std::min(mirror.find('?'), mirror.size()) : mirror.size();
  std::string_view base = std::string_view(mirror).substr(0, query);
  return fmt::format("{}{}{}{}", base, base.ends_with('/') ? "" : "/", path.native(), mirror.substr(query));
}

std::string MirrorOf(std::string_view file) {
  return Path(file.substr(0, file.find('?'))).parent_path().parent_path();
}

std::vector<std::string> ListArchiveSources(const Settings& settings, const std::string& url, const std::string& sha256,
                                            bool offline) {
  std::string name = Path(url.substr(0, url.find('?'))).filename();
  std::vector<std::string> sources;
  for (const std::string& mirror : settings.mirrors) {
    std::string copy = MirrorFile(mirror, Path(kMirrorArchivesFolder) / sha256);
    if (IsUrl(mirror) ? !offline : IsFile(copy)) {
      sources.push_back(copy);
    } else if (Path named = Path(mirror) / name; !IsUrl(mirror) && IsFile(named)) {
      sources.push_back(named);
    }
  }

  if (!offline) sources.push_back(url);
  return sources;
}

}  // namespace august::pkg
