#include "author/recipe/recipe.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pkg/manifest/names.h"
#include "pkg/project/overlay.h"
#include "support/digest.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "support/toml.h"

namespace august::author {
namespace {

constexpr int kRecipeFormat = 1;
constexpr std::string_view kLowercase = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view kNameCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

bool ConsistsOf(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool IsName(std::string_view text) {
  return ConsistsOf(text, kNameCharacters);
}

bool IsDebianPackage(std::string_view text) {
  return ConsistsOf(text, "abcdefghijklmnopqrstuvwxyz0123456789+-.") && !text.starts_with('-');
}

bool IsDotted(std::string_view text) {
  std::vector<std::string_view> parts = Split(text, '.');
  return std::all_of(parts.begin(), parts.end(), [](std::string_view part) { return ConsistsOf(part, "0123456789"); });
}

bool IsToolRequirement(std::string_view text) {
  return IsDotted(text.substr(text.starts_with(">=") ? 2 : 0));
}

bool IsHostPath(std::string_view text) {
  return text.starts_with('/') && pkg::IsMemberPath(text.substr(1));
}

/// Each target needs an address of its own.
bool IsUrlTemplate(std::string_view text) {
  std::string rest = ReplaceAll(ReplaceAll(text, "{version}", ""), "{archive}", "");
  return pkg::IsHttpsUrl(text) && text.ends_with("/{archive}") && rest.find_first_of("{}") == std::string::npos;
}

std::string ReadName(const JsonField& field) {
  return field.String(IsName, "letters, digits and underscores");
}
/// Only such a path is covered by the digest of the native inputs.
std::string ReadInputPath(const JsonField& field) {
  return field.String(pkg::IsMemberPath, "a path inside `native/`");
}
std::string OptionalString(const JsonField& field) {
  return field ? field.String() : "";
}
std::vector<JsonField> OptionalItems(const JsonField& field) {
  return field ? field.Items() : std::vector<JsonField>();
}

std::vector<std::string> OptionalStrings(const JsonField& field, std::vector<std::string> first = {}) {
  for (const JsonField& item : OptionalItems(field)) first.push_back(item.String());
  return first;
}

void ReadUpstream(const JsonField& field, Recipe& recipe) {
  JsonField upstream = field.Object({"repository", "version", "revision"});
  recipe.upstream_repository = PublicAddress(upstream["repository"].String(pkg::IsHttpsUrl, "an https:// URL"));
  recipe.upstream_version = upstream["version"].String();
  if (JsonField revision = upstream["revision"]) {
    recipe.upstream_revision = revision.String(pkg::IsCommit, "40 to 64 lowercase hexadecimal digits");
  }
}

std::vector<RecipeSource> ReadSources(const JsonField& field) {
  std::vector<RecipeSource> sources;
  std::set<std::string> names;
  for (const JsonField& item : OptionalItems(field)) {
    item.Object({"name", "url", "sha256", "patches"});
    RecipeSource source{.name = ReadName(item["name"]),
                        .url = item["url"].String(pkg::IsHttpsUrl, "an https:// URL"),
                        .sha256 = item["sha256"].String(IsSha256, "64 lowercase hexadecimal digits")};
    for (const JsonField& patch : OptionalItems(item["patches"])) source.patches.push_back(ReadInputPath(patch));
    if (!names.insert(source.name).second) item["name"].Fail("is that of an earlier source");
    sources.push_back(std::move(source));
  }
  return sources;
}

void ReadBuild(const JsonField& build, Recipe& recipe) {
  build.Object({"system", "commands", "crates", "flags", "link_flags", "library_paths", "environment", "uses"});
  recipe.uses = OptionalStrings(build["uses"]);
  recipe.system = static_cast<BuildSystem>(build["system"].OneOf({"commands", "cmake", "cargo"}));
  recipe.crates = OptionalString(build["crates"]);
  recipe.library_paths = OptionalStrings(build["library_paths"]);
  for (const JsonField& name : OptionalItems(build["environment"])) recipe.variables.insert(ReadName(name));

  if (build["crates"] && recipe.system != BuildSystem::kCargo) build["crates"].Fail("needs `system = \"cargo\"`");
  if (recipe.system != BuildSystem::kCommands) {
    if (build["commands"]) build["commands"].Fail("needs `system = \"commands\"`");
    return;
  }

  for (const JsonField& command : build["commands"].Items()) {
    recipe.commands.push_back(command.Strings());
    if (recipe.commands.back().empty()) command.Fail("must name a program");
  }
  if (recipe.commands.empty()) build["commands"].Fail("must have a command");
}

std::vector<RecipeTarget> ReadTargets(const JsonField& field, const JsonField& build) {
  std::vector<RecipeTarget> targets;
  for (const JsonField& item : field.Members()) {
    const abi::Target* platform = abi::FindTarget(item.key());
    if (platform == nullptr || !platform->supported()) {
      item.Fail("is not a target; `august-pkg --version` lists them");
      continue;
    }
    item.Object({"floor", "flags", "link_flags"});
    targets.push_back({
        .platform = platform,
        .floor = item["floor"] ? item["floor"].String(pkg::IsFloor, "a version such as \"2.36\"")
                               : std::string(platform->floor),
        .flags = OptionalStrings(item["flags"], OptionalStrings(build["flags"])),
        .link_flags = OptionalStrings(item["link_flags"], OptionalStrings(build["link_flags"])),
    });
  }
  if (targets.empty()) field.Fail("must have a target");
  return targets;
}

RecipeComponent ReadComponent(const JsonField& item) {
  item.Object({"id", "version", "compatibility_key", "linkage", "required", "license", "notices", "debian_package",
               "libraries"});
  RecipeComponent component{
      .id = item["id"].String(),
      .version = OptionalString(item["version"]),
      .compatibility_key = item["compatibility_key"].String(),
      .linkage = item["linkage"].OneOf({"static", "dynamic"}) == 0 ? "static" : "dynamic",
      .required = !item["required"] || item["required"].Bool(),
      .license = item["license"].String(),
      .notices = OptionalStrings(item["notices"]),
      .libraries = OptionalStrings(item["libraries"]),
  };
  if (JsonField package = item["debian_package"]) {
    component.debian_package = package.String(IsDebianPackage, "the name of a Debian package");
  } else if (component.version.empty() || component.notices.empty()) {
    item.Fail("needs `version` and `notices`, or a `debian_package` to take them from");
  }
  return component;
}

Recipe ReadFields(const JsonField& top) {
  // A later format may have other keys, so the version comes first.
  if (top["format"].Integer(1) > kRecipeFormat) top["format"].Fail("is that of a later release of august-pkg");
  top.Object(
      {"format", "adapter", "upstream", "sources", "build", "tools", "targets", "components", "archive", "release"});

  Recipe recipe;
  JsonField adapter = top["adapter"].Object({"library", "header", "generate"});
  recipe.library = ReadName(adapter["library"]);
  recipe.header = ReadInputPath(adapter["header"]);
  recipe.generates_bindings = adapter["generate"] && adapter["generate"].Bool();

  ReadUpstream(top["upstream"], recipe);
  recipe.sources = ReadSources(top["sources"]);
  ReadBuild(top["build"], recipe);
  if (JsonField tools = top["tools"]) {
    for (const JsonField& tool : tools.Object({"clang", "cmake", "cargo", "clang_path", "ar_path"}).Members()) {
      recipe.tools[tool.key()] =
          tool.key().ends_with("_path")
              ? tool.String(IsHostPath, "an absolute path")
              : tool.String(IsToolRequirement, "a version such as \"19\", \"3.25.1\" or \">=1.63\"");
    }
  }

  recipe.targets = ReadTargets(top["targets"], top["build"]);
  for (const JsonField& item : OptionalItems(top["components"])) recipe.components.push_back(ReadComponent(item));
  if (JsonField archive = top["archive"]) {
    recipe.headers = OptionalStrings(archive.Object({"headers", "data"})["headers"]);
    recipe.data = OptionalStrings(archive["data"]);
  }

  JsonField release = top["release"].Object({"url", "host_files"});
  for (const JsonField& file : OptionalItems(release["host_files"]))
    recipe.host_files.push_back(file.String(IsHostPath, "an absolute path below `/`, with no `..`"));
  recipe.url_template = release["url"].String(
      IsUrlTemplate, "an https:// URL that ends in `/{archive}`, with no other placeholder but `{version}`");
  return recipe;
}

bool IsPlaceholder(std::string_view name) {
  return ConsistsOf(name, kLowercase) || (name.starts_with("env.") && IsName(name.substr(4)));
}

/// Adds the NAME of each `{env.NAME}` in the value's strings.
void CollectVariables(const Json& value, std::set<std::string>& variables) {
  for (const Json& item : value.items()) CollectVariables(item, variables);
  for (const auto& [key, member] : value.members()) CollectVariables(member, variables);

  constexpr std::string_view kOpening = "{env.";
  const std::string& text = value.string();
  for (size_t at = text.find(kOpening); at != std::string::npos; at = text.find(kOpening, at)) {
    at += kOpening.size();
    size_t end = text.find_first_not_of(kNameCharacters, at);
    if (end != std::string::npos && end > at && text[end] == '}') variables.insert(text.substr(at, end - at));
  }
}

Result<std::vector<std::string>> LookUp(std::string_view name, const Placeholders& placeholders) {
  if (auto found = placeholders.find(name); found != placeholders.end()) return found->second;
  if (name.starts_with("env.")) {
    return Error("NATIVE_RECIPE", fmt::format("the recipe needs the environment variable `{}`", name.substr(4)))
        .Help("set it; the package's README should say to what");
  }

  std::vector<std::string> known;
  for (const auto& [other, values] : placeholders) {
    if (!other.starts_with("env.")) known.push_back(fmt::format("`{{{}}}`", other));
  }
  return Error("NATIVE_RECIPE", fmt::format("the recipe uses `{{{}}}`, which stands for nothing there", name))
      .Help(fmt::format("use {} or `{{env.NAME}}`", Join(known, ", ")));
}

Result<std::vector<std::string>> ExpandWord(std::string_view word, const Placeholders& placeholders) {
  std::string expanded;
  for (size_t at = 0; at < word.size();) {
    size_t close = word[at] == '{' ? word.find('}', at) : std::string_view::npos;
    std::string_view name = close == std::string_view::npos ? "" : word.substr(at + 1, close - at - 1);
    if (!IsPlaceholder(name)) {
      expanded += word[at++];
      continue;
    }

    std::vector<std::string> values = AUG_TRY(LookUp(name, placeholders));
    if (name.size() + 2 == word.size()) return values;
    if (values.size() != 1) {
      return Error("NATIVE_RECIPE", fmt::format("the recipe has `{{{}}}` inside the word `{}`", name, word))
          .Help("it stands for several words, so write it as a word of its own");
    }
    expanded += values[0];
    at = close + 1;
  }
  return std::vector{expanded};
}

}  // namespace

std::string RecipeTarget::Id() const {
  return fmt::format("{}-{}", platform->os, platform->arch);
}

std::string RecipeTarget::ArchiveName() const {
  return fmt::format("native-{}.tar.gz", Id());
}

std::string Recipe::LibraryFile(const abi::Target& platform) const {
  return fmt::format("lib{}{}", library, platform.is_macos() ? ".1.dylib" : ".so.1");
}

Result<const RecipeTarget*> Recipe::FindTarget(std::string_view triple) const {
  AUG_TRY(abi::RequireSupportedTarget(triple));
  for (const RecipeTarget& target : targets) {
    if (target.platform->triple == triple) return &target;
  }
  return Error("NATIVE_TARGET", fmt::format("the recipe has no target `{}`", triple))
      .Help(fmt::format("add the line `[targets.{}]` to `native/recipe.toml`", triple));
}

std::string Recipe::ArtifactUrl(const RecipeTarget& target, const std::string& version) const {
  return ReplaceAll(ReplaceAll(url_template, "{version}", version), "{archive}", target.ArchiveName());
}

Result<Recipe> ReadRecipe(const Path& folder) {
  Path file = (folder / "native/recipe.toml").lexically_normal();
  if (!pkg::HasRecipe(folder)) {
    return Error("NATIVE_RECIPE", fmt::format("there is no `{}`", file.string()))
        .Help(
            "start a binding with `august-pkg package init DIR --native c`, or give an existing one a recipe with "
            "`august-pkg package init --adopt`");
  }

  Json json = AUG_TRY(ParseToml(AUG_TRY(ReadTextFile(file)), "NATIVE_RECIPE", file));
  JsonReader reader(json, "NATIVE_RECIPE", file, "docs/bindings.md describes each key of a recipe");
  Recipe recipe = ReadFields(reader.Root());
  AUG_TRY(reader.Finish());

  CollectVariables(json, recipe.variables);
  return recipe;
}

std::string PublicAddress(const std::string& url) {
  return url.substr(0, url.find_first_of("?#"));
}

Result<std::vector<std::string>> ExpandWords(const std::vector<std::string>& words, const Placeholders& placeholders) {
  std::vector<std::string> expanded;
  for (const std::string& word : words) {
    std::vector<std::string> values = AUG_TRY(ExpandWord(word, placeholders));
    expanded.insert(expanded.end(), values.begin(), values.end());
  }
  return expanded;
}

}  // namespace august::author
