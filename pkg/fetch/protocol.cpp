#include "pkg/fetch/protocol.h"

#include <fmt/core.h>

#include "support/helper.h"

namespace august::pkg {

Result<void> RunFetchTool(const std::string& job, const Json& request) {
  AUG_TRY(CallHelper("fetch", job, request));
  return {};
}

Json SettingsToJson(const Settings& settings) {
  Json tokens = Json::Object();
  for (const auto& [host, token] : settings.tokens) tokens.Set(host, token);
  return Json::Object({{"store", settings.artifact_cache.native()},
                       {"tokens", tokens},
                       {"parallelism", settings.parallelism},
                       {"idleTimeout", settings.idle_timeout_seconds},
                       {"file", settings.file.native()}});
}

Settings SettingsFromJson(const Json& json) {
  Settings settings;
  settings.artifact_cache = json["store"].string();
  for (const auto& [host, token] : json["tokens"].members()) settings.tokens[host] = token.string();
  settings.parallelism = static_cast<size_t>(json["parallelism"].integer());
  settings.idle_timeout_seconds = static_cast<int>(json["idleTimeout"].integer());
  settings.file = json["file"].string();
  return settings;
}

bool IsUrl(std::string_view source) {
  return !source.starts_with('/') && source.find("://") != std::string_view::npos;
}

std::vector<std::string> ListArchiveSources(const Settings& settings, const std::string& url, const std::string& sha256,
                                            bool offline) {
  std::string name = Path(url.substr(0, url.find('?'))).filename();
  std::vector<std::string> sources;
  for (const std::string& mirror : settings.mirrors) {
    std::string copy = fmt::format("{}/{}/{}", mirror, kMirrorArchivesFolder, sha256);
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
