#include "pkg/fetch/protocol.h"

#include <mutex>
#include <set>
#include <vector>

#include "support/helper.h"

namespace august::pkg {
namespace {

Json SettingsToJson(const Settings& settings) {
  Json tokens = Json::Object();
  for (const auto& [host, token] : settings.tokens) tokens.Set(host, token);
  return Json::Object({{"store", settings.artifact_cache.native()},
                       {"tokens", tokens},
                       {"parallelism", settings.parallelism},
                       {"idleTimeout", settings.idle_timeout_seconds},
                       {"file", settings.file.native()}});
}

}  // namespace

Result<Json> RunNetworkJob(const std::string& job, const Settings& settings, Json request) {
  static std::mutex mutex;
  static std::set<std::string> silent_mirrors;

  request.Set("settings", SettingsToJson(settings));
  {
    std::lock_guard guard(mutex);
    request.Set("silentMirrors", std::vector(silent_mirrors.begin(), silent_mirrors.end()));
  }
  Json answer = AUG_TRY(CallHelper("fetch", job, request));

  std::lock_guard guard(mutex);
  for (const Json& mirror : answer["silentMirrors"].items()) silent_mirrors.insert(mirror.string());
  return answer;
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

}  // namespace august::pkg
