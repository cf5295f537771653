#include "pkg/project/config.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <set>

#include "pkg/manifest/manifest.h"
#include "pkg/project/yaml.h"
#include "pkg/sources/signatures.h"
#include "pkg/sources/source_tree.h"
#include "support/json_reader.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// A key with nothing under it reads like an absent one.
bool HasValue(const JsonField& field) {
  return field.present() && !field.json().is_null();
}

std::vector<JsonField> Items(const JsonField& list) {
  return HasValue(list) ? list.Items() : std::vector<JsonField>();
}

std::string Choice(const JsonField& field, std::initializer_list<std::string_view> choices) {
  return std::string(choices.begin()[field.OneOf(choices)]);
}

size_t Threshold(const JsonField& field) {
  auto is_positive = [](std::string_view text) { return ParseInteger(text).value_or(0) > 0; };
  return ParseInteger(field.String(is_positive, "a positive whole number")).value_or(0);
}

Requests ReadRequests(const JsonField& block, bool (*valid_key)(std::string_view), std::string_view key_rule) {
  Requests requests;
  if (!HasValue(block)) return requests;
  for (const JsonField& entry : block.Members()) {
    if (!valid_key(entry.key())) entry.Fail(key_rule);
    if (entry.json().is_null()) entry.Fail("needs a request: a URL, a path or `npm:NAME@VERSION`");
    requests[entry.key()] = entry.String();
  }
  return requests;
}

Requests ReadPackages(const JsonField& block) {
  return ReadRequests(
      block, IsAlias,
      "is not an alias: use lower-case letters, digits and `_`, start with a letter, and avoid `august`");
}

/// Without quotes, YAML reads the rule `api: core` as a map of one entry.
std::string ReadModuleRule(const JsonField& item) {
  if (item.json().members().size() == 1) {
    const auto& [folder, allowed] = item.json().members().front();
    if (allowed.is_string() || allowed.is_null()) return fmt::format("{}: {}", folder, allowed.string());
  }
  return item.String([](std::string_view rule) { return rule.find(':') != std::string_view::npos; },
                     "a rule such as \"folder: allowed, allowed\"");
}

std::vector<std::string> ReadMemberPatterns(const JsonField& list) {
  std::vector<std::string> patterns;
  if (!list) return patterns;

  for (const JsonField& item : Items(list)) {
    std::string pattern = FolderPrefix(item.String());
    if (pattern.starts_with('/') || pattern.starts_with("../")) item.Fail("lies outside the workspace's folder");
    if (pattern.find("**") != std::string::npos) item.Fail("has `**`; write a `*` for each level, as in `libs/*/*`");
    if (!pattern.empty()) pattern.pop_back();
    if (!IsMemberPath(pattern)) item.Fail("must be a folder below this one, such as `libs/geo` or `libs/*`");
    patterns.push_back(pattern);
  }
  if (patterns.empty()) list.Fail("needs a list of at least one folder");
  return patterns;
}

void ReadGraphSettings(const JsonField& top, Config& config) {
  config.workspace = ReadMemberPatterns(top["workspace"]);
  config.packages = ReadPackages(top[kPackagesKey]);
  config.test_packages = ReadPackages(top[kTestPackagesKey]);
  for (const auto& [alias, request] : config.test_packages) {
    if (config.packages.contains(alias)) top[kTestPackagesKey][alias].Fail("is also under `packages`");
  }

  config.overrides = ReadRequests(top["overrides"], IsPackageName, "is not a package name, such as \"@acme/zlib\"");
  if (JsonField field = top["unify"]) config.unify = Choice(field, {"false", "true"}) == "true";

  if (!HasValue(top["signers"])) return;
  for (const JsonField& entry : top["signers"].Members()) {
    if (!IsRepositoryPrefix(entry.key()))
      entry.Fail("is not the start of a repository's URL, such as \"https://github.com/acme\"");
    for (const JsonField& key : Items(entry)) {
      config.signers[entry.key()].push_back(
          key.String(IsPublicKey, "an SSH public key, such as \"ssh-ed25519 AAAA...\""));
    }
    if (!config.signers.contains(entry.key())) entry.Fail("needs a list of at least one SSH public key");
  }
}

void ReadBuildSettings(const JsonField& top, Config& config) {
  if (JsonField field = top["compiler"]) {
    config.compiler = field.String(IsLanguageLevel, "a language level: 0.21.0, 0.22.0, 0.23.0 or 1.0.0");
  }
  if (JsonField field = top["output"]) config.output = field.String();
  if (JsonField field = top["optimization"]) config.optimization = Choice(field, {"debug", "release"});
  if (JsonField field = top["backend"]) config.backend = Choice(field, {"llvm", "c"});
  for (const JsonField& item : Items(top["libraries"])) config.libraries.push_back(item.String());
  for (const JsonField& item : Items(top["library_paths"])) config.library_paths.push_back(item.String());

  if (!HasValue(top["suppliers"])) return;
  for (const JsonField& entry : top["suppliers"].Members()) {
    config.suppliers[entry.key()] = entry.String(IsPackageName, "a package's name, such as \"@acme/zlib\"");
  }
}

void ReadCheckSettings(const JsonField& top, Config& config) {
  if (JsonField field = top["strict_modules"]) config.strict_modules = Choice(field, {"false", "true"}) == "true";
  for (const JsonField& item : Items(top["module_dependencies"])) {
    config.module_dependencies.push_back(ReadModuleRule(item));
  }
  for (const JsonField& item : Items(top["lint"])) {
    config.lints.push_back(Choice(item, {"wildcard_imports", "public_helpers", "public_docs", "broad_errors",
                                         "discarded_errors", "architecture"}));
  }

  if (JsonField field = top["max_public_symbols"]) config.max_public_symbols = Threshold(field);
  if (JsonField field = top["max_dependencies"]) config.max_dependencies = Threshold(field);
  if (!HasValue(top["spec"])) return;
  if (JsonField field = top["spec"].Object({"require_comments"})["require_comments"]) {
    config.require_comments = Choice(field, {"none", "public", "all"});
  }
}

void ReadSupplySettings(const JsonField& top, Config& config) {
  if (top["licenses"]) config.allowed_licenses.emplace();
  for (const JsonField& item : Items(top["licenses"])) {
    if (item.json().is_object()) {
      for (const JsonField& stated : item.Members()) config.stated_licenses[stated.key()] = stated.String();
    } else {
      config.allowed_licenses->push_back(item.String());
    }
  }

  if (!HasValue(top["audit"])) return;
  JsonField audit = top["audit"].Object({"db", "ignore"});
  if (JsonField field = audit["db"]) config.advisory_database = field.String();

  JsonField ignored = audit["ignore"];
  if (!HasValue(ignored)) return;
  if (!ignored.json().is_object()) ignored.Fail("must have a line `ID: REASON` for each advisory");
  for (const JsonField& entry : ignored.Members()) {
    if (Trim(entry.json().string()).empty()) entry.Fail("needs the reason why the advisory does not matter here");
    config.ignored_advisories[entry.key()] = entry.String();
  }
}

/// The `packages` block by the original toolchain's rules: any white space indents, white space and `#` start a
/// comment, and a value loses one pair of quotes. Empty if the text breaks those rules too.
std::optional<Json> ReadPackageLines(std::string_view text) {
  if (text.size() > kYamlSizeLimit || text.find('\0') != std::string_view::npos) return std::nullopt;

  Json packages = Json::Object();
  std::set<std::string_view> aliases;
  bool in_block = false;
  bool seen_block = false;
  for (std::string_view whole : SplitLines(WithoutByteOrderMark(text))) {
    std::string_view line = Trim(whole.substr(0, std::min(whole.find(" #"), whole.find("\t#"))));
    if (line.empty() || line.starts_with('#')) continue;

    size_t colon = line.find(':');
    bool is_indented = whole.starts_with(' ') || whole.starts_with('\t');
    if (!in_block && (is_indented || line.starts_with("- "))) continue;
    if (colon == std::string_view::npos) return std::nullopt;

    std::string_view key = Trim(line.substr(0, colon));
    std::string_view value = Trim(line.substr(colon + 1));
    if (!is_indented) {
      in_block = key == "packages";
      if (in_block && (!value.empty() || std::exchange(seen_block, true))) return std::nullopt;
      continue;
    }

    bool is_quoted = value.size() >= 2 && (value[0] == '"' || value[0] == '\'') && value.back() == value[0];
    if (!aliases.insert(key).second) return std::nullopt;
    packages.members().emplace_back(key, is_quoted ? value.substr(1, value.size() - 2) : value);
  }
  return Json::Object({{"packages", packages}});
}

Result<Config> Read(const Json& document, const std::function<void(const JsonField&, Config&)>& read) {
  Config config;
  if (document.is_null()) return config;

  JsonReader reader(document, "CONFIG", kConfigFile, "correct or remove that setting");
  read(reader.Root(), config);
  AUG_TRY(reader.Finish());
  return config;
}

void ReadAll(const JsonField& top, Config& config) {
  top.Object({"workspace", "packages", "test_packages", "overrides", "unify", "signers", "compiler", "output",
              "optimization", "backend", "libraries", "library_paths", "suppliers", "strict_modules",
              "module_dependencies", "lint", "max_public_symbols", "max_dependencies", "spec", "licenses", "audit",
              // ReadStyle reads the first three. The others are for the web server, which we do not have.
              "assignment", "block_style", "indentation", "web", "openapi"});
  ReadGraphSettings(top, config);
  ReadBuildSettings(top, config);
  ReadCheckSettings(top, config);
  ReadSupplySettings(top, config);
}

}  // namespace

Result<Config> ParseConfig(std::string_view text) {
  return Read(AUG_TRY(ParseYaml(text, kConfigFile)), ReadAll);
}

Result<Config> ParseMemberConfig(std::string_view text, std::string_view root_text) {
  Json own = AUG_TRY(ParseYaml(text, kConfigFile));
  Json root = AUG_TRY(ParseYaml(root_text, kConfigFile));
  if (own.is_null()) own = Json::Object();
  AUG_TRY(Read(own, ReadAll));

  // There is one lock, so whatever shapes it is said once.
  for (const char* key : {"overrides", "unify", "signers", "compiler"}) {
    const Json* setting = own.Find(key);
    if (setting == nullptr || *setting == root[key]) continue;
    return Error("CONFIG", fmt::format("`{}` applies to a whole workspace, and a member cannot have its own", key))
        .At(fmt::format("{}:{}:{}", kConfigFile, setting->line, setting->column))
        .Help("move it to the `main.yaml` of the workspace");
  }

  for (const auto& [key, value] : root.members()) {
    bool is_inherited = key != "workspace" && key != kPackagesKey && key != kTestPackagesKey;
    if (is_inherited && own.Find(key) == nullptr) own.Set(key, value);
  }
  return Read(own, ReadAll);
}

Result<std::vector<std::string>> ParseConfigWorkspace(std::string_view text) {
  auto has_key = [](std::string_view line) { return line.starts_with("workspace:"); };
  if (text.find("workspace") == std::string_view::npos) return std::vector<std::string>();

  Result<Json> document = ParseYaml(text, kConfigFile);
  bool is_meant = document ? document->Find("workspace") != nullptr
                           : std::ranges::any_of(SplitLines(WithoutByteOrderMark(text)), has_key);
  if (!is_meant) return std::vector<std::string>();

  auto read = [](const JsonField& top, Config& config) { config.workspace = ReadMemberPatterns(top["workspace"]); };
  return AUG_TRY(Read(AUG_TRY(document), read)).workspace;
}

Result<Requests> ParseConfigPackages(std::string_view text, const char* key) {
  Result<Json> document = ParseYaml(text, kConfigFile);
  if (std::optional<Json> by_lines = document ? std::nullopt : ReadPackageLines(text)) document = std::move(*by_lines);

  auto read = [&](const JsonField& top, Config& config) { config.packages = ReadPackages(top[key]); };
  return AUG_TRY(Read(AUG_TRY(document), read)).packages;
}

}  // namespace august::pkg
