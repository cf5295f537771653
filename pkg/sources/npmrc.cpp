#include "pkg/sources/npmrc.h"

#include <fmt/core.h>
#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <span>

#include "support/digest.h"
#include "support/foreign_json.h"
#include "support/process.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using Segments = std::span<const std::string_view>;

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kVariablePrefix = "npm_config_";
constexpr uint64_t kFileByteLimit = uint64_t{1} << 20;

/// `apps/{web,api}` gives `apps/web` and `apps/api`.
std::vector<std::string> ExpandBraces(const std::string& pattern) {
  constexpr size_t kMostPatterns = 1000;
  std::vector<std::string> patterns = {pattern};
  for (size_t index = 0; index < patterns.size() && patterns.size() < kMostPatterns; ++index) {
    std::string text = patterns[index];
    size_t close = text.find('}');
    size_t open = close == kNone ? kNone : text.rfind('{', close);
    if (open == kNone) continue;
    for (std::string_view choice : Split(std::string_view(text).substr(open + 1, close - open - 1), ',')) {
      patterns.push_back(fmt::format("{}{}{}", text.substr(0, open), choice, text.substr(close + 1)));
    }
  }
  return patterns;
}

/// `**` stands for any number of folders.
bool MatchesGlob(Segments pattern, Segments path) {
  if (pattern.empty()) return path.empty();
  if (pattern[0] == "**") {
    return MatchesGlob(pattern.subspan(1), path) || (!path.empty() && MatchesGlob(pattern, path.subspan(1)));
  }
  return !path.empty() && fnmatch(std::string(pattern[0]).c_str(), std::string(path[0]).c_str(), FNM_PERIOD) == 0 &&
         MatchesGlob(pattern.subspan(1), path.subspan(1));
}

/// Whether the `package.json` in the root lists the member under `workspaces`.
bool ListsWorkspace(const Path& root, const Path& member) {
  Result<std::string> text = ReadTextFile(root / "package.json");
  if (!text) return false;
  Result<Json> about = ParseForeignJson(text.Take(), "CONFIG", "package.json");
  if (!about) return false;
  const Json& listed = (*about)["workspaces"];

  std::string path = member.lexically_relative(root);
  bool is_member = false;
  for (const std::string& entry : (listed.is_object() ? listed["packages"] : listed).strings()) {
    bool excludes = entry.starts_with('!');
    for (const std::string& pattern : ExpandBraces(entry.substr(excludes ? 1 : 0))) {
      std::vector<std::string_view> segments = Split(pattern, '/');
      std::erase_if(segments, [](std::string_view segment) { return segment.empty() || segment == "."; });
      if (MatchesGlob(segments, Split(path, '/'))) is_member = !excludes;
    }
  }
  return is_member;
}

/// What npm takes for the project: the nearest folder upwards that looks like one, or the root of its workspace.
Path FindNpmProject(const Path& start) {
  Path project = start;
  while (!IsFile(project / "package.json") && !IsDirectory(project / "node_modules")) {
    if (!project.has_relative_path()) return start;
    project = project.parent_path();
  }

  for (Path root = project; root.has_relative_path() && IsFile(project / "package.json");) {
    root = root.parent_path();
    if (ListsWorkspace(root, project)) return root;
  }
  return project;
}

/// Replaces `${NAME}`, which stays if the variable is unset, and `${NAME?}`, which is then empty.
std::string ExpandVariables(std::string_view text) {
  std::string expanded;
  while (true) {
    size_t open = text.find("${");
    size_t close = text.find('}', open);
    if (close == kNone) return expanded.append(text);

    std::string name(text.substr(open + 2, close - open - 2));
    bool is_optional = name.ends_with('?');
    if (is_optional) name.pop_back();
    std::string otherwise(is_optional ? "" : text.substr(open, close + 1 - open));
    expanded.append(text.substr(0, open)).append(Environment(name.c_str()).value_or(otherwise));
    text.remove_prefix(close + 1);
  }
}

/// A key or a value: quoted, or else running up to a `;` or `#` that has no backslash before it.
std::string ReadWord(std::string_view text) {
  text = Trim(text);
  if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front()) {
    Result<Json> quoted = ParseJson(text, "CONFIG", ".npmrc");
    return ExpandVariables(quoted ? std::string_view(quoted->string()) : text.substr(1, text.size() - 2));
  }

  std::string word;
  for (size_t at = 0; at < text.size() && text[at] != ';' && text[at] != '#'; ++at) {
    if (text[at] == '\\' && at + 1 < text.size() && std::string_view("\\;#").find(text[at + 1]) != kNone) ++at;
    word += text[at];
  }

  // A comment may follow the quotes.
  if (word.size() < text.size() && (word.starts_with('"') || word.starts_with('\''))) return ReadWord(word);
  return ExpandVariables(Trim(word));
}

Path InHome(const std::string& path) {
  return path.starts_with("~/") ? Path(Environment("HOME").value_or("/")) / path.substr(2) : Path(path);
}

/// Only npm knows where its global file lies, and what its default registry is. Both are empty if npm is not installed.
Result<std::map<std::string, std::string>> AskNpm() {
  std::map<std::string, std::string> answers;
  if (!FindProgram("npm")) return answers;

  // Outside every project, since npm refuses this command in a workspace.
  ProcessResult result =
      AUG_TRY(RunProcess({"npm", "config", "get", "globalconfig", "registry", "--no-update-notifier", "--logs-max=0"},
                         {.directory = "/", .timeout_ms = 60'000}));
  for (std::string_view line : SplitLines(result.ok() ? std::string_view(result.output) : "")) {
    if (size_t sign = line.find('='); sign != kNone) answers.emplace(line.substr(0, sign), line.substr(sign + 1));
  }
  return answers;
}

struct Address {
  bool is_secure = false;
  /// `//HOST[:PORT]`, as npm's keys start. The scheme's usual port is left out.
  std::string host;
  std::string path;
};

Address SplitUrl(std::string_view url) {
  size_t start = url.find("://");
  if (start == kNone) return {};
  bool is_secure = ToLower(url.substr(0, start)) == "https";
  std::string_view rest = url.substr(start + 3, url.find_first_of("?#", start) - start - 3);

  size_t slash = std::min(rest.find('/'), rest.size());
  std::string_view host = Split(rest.substr(0, slash), '@').back();
  if (host.ends_with(is_secure ? ":443" : ":80")) host = host.substr(0, host.rfind(':'));
  return {is_secure, "//" + ToLower(host), std::string(rest.substr(slash))};
}

}  // namespace

Result<NpmConfig> NpmConfig::Load(const Path& folder, const std::string& registry) {
  NpmConfig config;
  if (!registry.empty()) config.settings_["registry"] = {registry, "config.toml"};
  config.ReadEnvironment();
  AUG_TRY(config.ReadFile(FindNpmProject(RealPath(folder)) / ".npmrc"));

  // An August project seldom has a `package.json`, so a stray `node_modules` above it would hide its own file, and a
  // private scope would go to the public registry.
  if (!IsFile(folder / "package.json")) AUG_TRY(config.ReadFile(folder / ".npmrc"));

  config.settings_.try_emplace("userconfig", Setting{"~/.npmrc"});
  AUG_TRY(config.ReadFile(InHome(config.Get("userconfig"))));

  std::map<std::string, std::string> defaults = AUG_TRY(AskNpm());
  config.settings_.try_emplace("globalconfig", Setting{defaults["globalconfig"]});
  AUG_TRY(config.ReadFile(InHome(config.Get("globalconfig"))));
  config.settings_.try_emplace("registry", Setting{defaults["registry"], "npm"});
  return config;
}

void NpmConfig::ReadEnvironment() {
  // In order, so that capitals win whatever the order of the environment.
  std::vector<std::string_view> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) variables.emplace_back(*entry);
  std::ranges::sort(variables);

  for (std::string_view variable : variables) {
    std::string_view name = variable.substr(0, variable.find('='));
    if (!ToLower(name).starts_with(kVariablePrefix) || variable.size() <= name.size() + 1) continue;

    std::string key(name.substr(kVariablePrefix.size()));
    if (!key.starts_with("//")) key = ReplaceAll(ToLower(key), "_", "-");
    settings_.try_emplace(key, Setting{ExpandVariables(variable.substr(name.size() + 1)), std::string(name)});
  }
}

Result<void> NpmConfig::ReadFile(const Path& file) {
  if (!IsFile(file)) return {};
  std::string text = AUG_TRY(ReadTextFile(file, kFileByteLimit));

  // Within a file the last line with a key wins.
  std::map<std::string, Setting> found;
  for (std::string_view line : SplitLines(text)) {
    if (Trim(line).starts_with('[')) break;  // What follows belongs to a section, and means nothing to npm.
    size_t sign = line.find('=');
    if (sign != kNone) found[ReadWord(line.substr(0, sign))] = {ReadWord(line.substr(sign + 1)), file};
  }

  std::erase_if(found, [](const auto& entry) { return entry.first.empty() || entry.second.value.empty(); });
  settings_.merge(found);
  return {};
}

std::string NpmConfig::Get(const std::string& key) const {
  auto found = settings_.find(key);
  return found == settings_.end() ? "" : found->second.value;
}

Result<std::string> NpmConfig::RegistryFor(const std::string& package) const {
  std::string registry = package.starts_with('@') ? Get(package.substr(0, package.find('/')) + ":registry") : "";
  if (registry.empty()) registry = Get("registry");
  if (!registry.empty()) return registry.ends_with('/') ? registry : registry + "/";

  return Error("CONFIG", "no npm registry is configured")
      .Help("set `NPM_CONFIG_REGISTRY`, or give the registry in `.npmrc` or `config.toml`");
}

Credential NpmConfig::CredentialFor(const std::string& url, const std::string& registry) const {
  Address address = SplitUrl(url);
  Address home = SplitUrl(registry);

  // A secret goes in the clear only where the user has named a registry without TLS.
  if (!address.is_secure && (home.is_secure || address.host != home.host)) return {};

  Credential credential = FindCredential(url);
  if (credential.authorization.empty() && address.host == home.host) credential = FindCredential(registry);
  if (!credential.authorization.empty()) return credential;
  return {"", fmt::format("no token was sent: neither `.npmrc` nor `config.toml` has one for `{}`",
                          address.host.substr(2))};
}

Credential NpmConfig::FindCredential(const std::string& url) const {
  Address address = SplitUrl(url);

  // `//host/a/b` is tried as itself, then as `//host/a/`, `//host/a`, `//host/` and `//host`.
  for (std::string path = address.path;; path.resize(path.ends_with('/') ? path.size() - 1 : path.rfind('/') + 1)) {
    std::string prefix = address.host + path + ":";
    auto credential = [&](const char* key, const std::string& authorization) {
      // A line end would start another header.
      if (authorization.find_first_of("\r\n") != kNone) return Credential{};
      const std::string& origin = settings_.at(prefix + key).origin;
      return Credential{authorization, fmt::format("`{}{}` in `{}` was used", prefix, key, origin)};
    };

    if (std::string token = Get(prefix + "_authToken"); !token.empty()) {
      return credential("_authToken", "Bearer " + std::string(Trim(token)));
    }
    if (std::string pair = Get(prefix + "_auth"); !pair.empty()) {
      return credential("_auth", "Basic " + std::string(Trim(pair)));
    }
    if (std::string user = Get(prefix + "username"), password = Get(prefix + "_password");
        !user.empty() && !password.empty()) {
      return credential("username", "Basic " + ToBase64(user + ":" + FromBase64(password)));
    }
    if (path.empty()) return {};
  }
}

}  // namespace august::pkg
