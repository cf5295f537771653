#include "pkg/settings/settings.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "support/process.h"
#include "support/text.h"
#include "support/toml.h"

namespace august::pkg {
namespace {

constexpr int kMostParallelism = 64;
constexpr int kLongestIdle = 3600;
constexpr char kKeysHelp[] = "the settings are `mirrors`, `parallelism`, `idle-timeout`, `npm-registry` and `[tokens]`";

/// Our folder under one of the XDG base folders; empty if there is no home either.
Path UserFolder(const char* variable, const char* in_home) {
  Path base = Environment(variable).value_or("");
  if (base.is_absolute()) return base / "august-pkg";
  std::optional<std::string> home = Environment("HOME");
  return home ? Path(*home) / in_home / "august-pkg" : Path();
}

Path UserCaches() {
  return UserFolder("XDG_CACHE_HOME", ".cache");
}

Result<Path> CacheFolder(const char* variable, const char* name) {
  if (std::optional<std::string> folder = Environment(variable)) return RealPath(*folder);
  Path caches = UserCaches();
  if (caches.empty()) return Error("CONFIG", "there is no place for the cache").Help("set `HOME` or `XDG_CACHE_HOME`");
  return caches / name;
}

/// A cache holds private repositories' sources, so a new one that is the user's own is closed to everyone else. One
/// that was moved out of the home folder may be meant for sharing, and is left to the umask.
void CreatePrivately(const Path& cache) {
  Path top = cache.parent_path() == UserCaches() ? cache.parent_path() : cache;
  if (Exists(top)) return;

  std::optional<std::string> home = Environment("HOME");
  bool is_at_home = home && top.native().starts_with((RealPath(*home) / "").native());
  // Whoever comes to write there reports a failure.
  if ((top != cache || is_at_home) && CreateDirectories(top.parent_path())) mkdir(top.c_str(), S_IRWXU);
}

std::string MirrorAddress(std::string text, const Path& base) {
  constexpr std::string_view kFileScheme = "file://";
  if (text.starts_with(kFileScheme)) text.erase(0, kFileScheme.size());
  if (text.find("://") == std::string::npos) text = RealPath(base / text);
  while (text.size() > 1 && text.ends_with('/') && text.find('?') == std::string::npos) text.pop_back();
  return text;
}

bool IsToken(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

/// toml++ quotes what it could not read. A character or two is a help; more may be a secret.
std::string WithoutQuotations(std::string_view reason) {
  constexpr size_t kLongestShown = 4;
  std::vector<std::string> pieces;
  for (std::string_view piece : Split(reason, '\'')) {
    bool is_quoted = pieces.size() % 2 == 1;
    pieces.emplace_back(is_quoted && piece.size() > kLongestShown ? "..." : piece);
  }
  return Join(pieces, "'");
}

/// Reads `config.toml`. Any text in it may be a token in the wrong place, so a fault gives its line and quotes nothing.
class SettingsFile {
 public:
  explicit SettingsFile(Settings& settings) : settings_(settings) {}

  Result<void> Read() {
    Result<Json> json = ParseToml(AUG_TRY(ReadTextFile(settings_.file)), "CONFIG", settings_.file);
    if (!json) {
      Error error = json.TakeError();
      for (std::string& cause : error.causes) cause = WithoutQuotations(cause);
      return error;
    }

    for (const auto& [key, value] : json->members()) AUG_TRY(ReadSetting(key, value));
    return {};
  }

 private:
  Result<void> ReadSetting(const std::string& key, const Json& value) {
    if (key == "mirrors") return ReadMirrors(value);
    if (key == "tokens") return ReadTokens(value);

    if (key == "parallelism") {
      settings_.parallelism = AUG_TRY(ReadCount(key, value, kMostParallelism));
    } else if (key == "idle-timeout") {
      settings_.idle_timeout_seconds = AUG_TRY(ReadCount(key, value, kLongestIdle));
    } else if (key == "npm-registry") {
      if (value.string().empty()) return Fault(value, "`npm-registry` must be a URL in quotes");
      settings_.npm_registry = value.string();
    } else {
      auto meant = ClosestSpelling(key, {"mirrors", "tokens", "parallelism", "idle-timeout", "npm-registry"});
      return Fault(value, "this is not a known key" + (meant ? fmt::format("; did you mean `{}`?", *meant) : ""));
    }
    return {};
  }

  Result<int> ReadCount(const std::string& key, const Json& value, int most) const {
    if (value.integer() >= 1 && value.integer() <= most) return static_cast<int>(value.integer());
    return Fault(value, fmt::format("`{}` must be an integer from 1 to {}", key, most));
  }

  Result<void> ReadMirrors(const Json& mirrors) {
    constexpr char kProblem[] = "`mirrors` must be a list of URLs and folders, each in quotes";
    if (!mirrors.is_array()) return Fault(mirrors, kProblem);
    for (const Json& mirror : mirrors.items()) {
      if (mirror.string().empty() || mirror.string().find('\0') != std::string::npos) return Fault(mirror, kProblem);
      settings_.mirrors.push_back(MirrorAddress(mirror.string(), settings_.file.parent_path()));
    }
    return {};
  }

  Result<void> ReadTokens(const Json& tokens) {
    if (!tokens.is_object())
      return Fault(tokens, "`tokens` must be a table, with a line `\"HOST\" = \"TOKEN\"` for each");
    for (const auto& [host, token] : tokens.members()) {
      if (host.find('/') != std::string::npos) return Fault(token, "a token must be named by a host, not by a URL");
      if (!IsToken(token.string())) {
        return Fault(token, "a token must be in ASCII without spaces, under a host's name in quotes");
      }
      settings_.tokens[ToLower(host)] = token.string();
    }
    return {};
  }

  Error Fault(const Json& value, std::string problem) const {
    return Error("CONFIG", fmt::format("`{}` is invalid", settings_.file.native()))
        .At(fmt::format("{}:{}:{}", settings_.file.native(), value.line, value.column))
        .Cause(std::move(problem))
        .Help(kKeysHelp);
  }

  Settings& settings_;
};

}  // namespace

Result<Settings> ReadSettings() {
  Settings settings;
  settings.source_cache = AUG_TRY(CacheFolder("AUG_PACKAGE_CACHE", "sources"));
  settings.artifact_cache = AUG_TRY(CacheFolder("AUG_NATIVE_ARTIFACT_CACHE", "artifacts"));
  if (std::optional<std::string> mirror = Environment("AUGUST_PKG_MIRROR")) {
    settings.mirrors.push_back(MirrorAddress(*mirror, "."));
  }

  Path folder = UserFolder("XDG_CONFIG_HOME", ".config");
  settings.file = folder / "config.toml";
  if (!folder.empty() && Exists(settings.file)) AUG_TRY(SettingsFile(settings).Read());
  return settings;
}

Result<Settings> LoadSettings() {
  Settings settings = AUG_TRY(ReadSettings());
  CreatePrivately(settings.source_cache);
  CreatePrivately(settings.artifact_cache);
  return settings;
}

}  // namespace august::pkg
