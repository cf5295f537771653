#include "pkg/settings/settings.h"

#include <algorithm>

#include "support/json_reader.h"
#include "support/process.h"
#include "support/text.h"
#include "support/toml.h"

namespace august::pkg {
namespace {

constexpr int kMostParallelism = 64;
constexpr int kLongestIdle = 3600;

/// Our folder under one of the XDG base folders; empty if there is no home either.
Path UserFolder(const char* variable, const char* in_home) {
  Path base = Environment(variable).value_or("");
  if (base.is_absolute()) return base / "august-pkg";
  std::optional<std::string> home = Environment("HOME");
  return home ? Path(*home) / in_home / "august-pkg" : Path();
}

Result<Path> CacheFolder(const char* variable, const char* name) {
  if (std::optional<std::string> folder = Environment(variable)) return RealPath(*folder);
  Path caches = UserFolder("XDG_CACHE_HOME", ".cache");
  if (caches.empty()) return Error("CONFIG", "there is no place for the cache").Help("set `HOME` or `XDG_CACHE_HOME`");
  return caches / name;
}

std::string MirrorAddress(std::string text, const Path& base) {
  constexpr std::string_view kFileScheme = "file://";
  if (text.starts_with(kFileScheme)) text.erase(0, kFileScheme.size());
  if (text.find("://") == std::string::npos) text = RealPath(base / text);
  while (text.size() > 1 && text.ends_with('/')) text.pop_back();
  return text;
}

bool IsToken(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

Result<void> ReadSettingsFile(Settings& settings) {
  std::string text = AUG_TRY(ReadTextFile(settings.file));
  Json json = AUG_TRY(ParseToml(text, "CONFIG", settings.file));
  JsonReader reader(json, "CONFIG", settings.file,
                    "the settings are `mirrors`, `parallelism`, `idle-timeout`, `npm-registry` and `[tokens]`");
  JsonField top = reader.Root().Object({"mirrors", "parallelism", "idle-timeout", "npm-registry", "tokens"});
  if (JsonField mirrors = top["mirrors"]) {
    for (const std::string& mirror : mirrors.Strings()) {
      settings.mirrors.push_back(MirrorAddress(mirror, settings.file.parent_path()));
    }
  }
  if (JsonField parallelism = top["parallelism"]) settings.parallelism = parallelism.Integer(1, kMostParallelism);
  if (JsonField idle = top["idle-timeout"])
    settings.idle_timeout_seconds = static_cast<int>(idle.Integer(1, kLongestIdle));
  if (JsonField registry = top["npm-registry"]) settings.npm_registry = registry.String();
  if (JsonField tokens = top["tokens"]) {
    for (const JsonField& entry : tokens.Members()) {
      // Checked here, as the reader's own complaints quote the value.
      const std::string& token = entry.json().string();
      if (entry.key().find('/') != std::string::npos) entry.Fail("must be named by a host, not by a URL");
      if (token.empty() || !IsToken(token)) {
        entry.Fail("must be a token in ASCII without spaces, under a host's name in quotes");
      }
      settings.tokens[ToLower(entry.key())] = token;
    }
  }
  return reader.Finish();
}

}  // namespace

Result<Settings> LoadSettings() {
  Settings settings;
  settings.source_cache = AUG_TRY(CacheFolder("AUG_PACKAGE_CACHE", "sources"));
  settings.artifact_cache = AUG_TRY(CacheFolder("AUG_NATIVE_ARTIFACT_CACHE", "artifacts"));
  if (std::optional<std::string> mirror = Environment("AUGUST_PKG_MIRROR")) {
    settings.mirrors.push_back(MirrorAddress(*mirror, "."));
  }
  Path folder = UserFolder("XDG_CONFIG_HOME", ".config");
  settings.file = folder / "config.toml";
  if (!folder.empty() && Exists(settings.file)) AUG_TRY(ReadSettingsFile(settings));
  return settings;
}

}  // namespace august::pkg
