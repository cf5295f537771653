#include "author/archive/notices.h"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "author/recipe/tools.h"
#include "support/events.h"
#include "support/json.h"
#include "support/text.h"

namespace august::author {
namespace {

std::string CopyrightFile(const std::string& package) {
  return fmt::format("/usr/share/doc/{}/copyright", package);
}

/// The version of `NAME:ARCHITECTURE`, or of `NAME` if that is for every architecture.
Result<std::string> DebianVersion(const std::string& name, std::string_view architecture) {
  std::string qualified = fmt::format("{}:{}", name, architecture);
  if (FindProgram("dpkg-query")) {
    ProcessResult query = AUG_TRY(
        RunProcess({"dpkg-query", "--show", "--showformat=${db:Status-Status} ${Architecture} ${Version}\n", name}));
    for (std::string_view line : SplitLines(query.output)) {
      std::vector<std::string_view> fields = Split(line, ' ');
      if (fields.size() != 3 || fields[0] != "installed") continue;
      if (fields[1] == architecture || fields[1] == "all") return std::string(fields[2]);
    }
  }
  return Error("NATIVE_TOOL", fmt::format("the Debian package `{}` is not installed", qualified))
      .Help(fmt::format("run `apt-get install {}`; another machine's architecture first needs `dpkg "
                        "--add-architecture {}` and `apt-get update`",
                        qualified, architecture));
}

Result<void> FillFromDebian(RecipeComponent& component, const abi::Target& platform) {
  if (platform.is_macos()) {
    if (!component.version.empty() && !component.notices.empty()) return {};
    return Error("NATIVE_RECIPE", fmt::format("the component `{}` needs `version` and `notices`", component.id))
        .Cause("a Debian package says nothing about a library for macOS");
  }
  std::string version = AUG_TRY(DebianVersion(component.debian_package, platform.arch == "x64" ? "amd64" : "arm64"));
  if (component.version.empty()) component.version = version;
  if (component.notices.empty()) component.notices = {CopyrightFile(component.debian_package)};
  return {};
}

/// Versions that merely came with the build machine must not make two packages conflict.
RecipeComponent FoundComponent(const std::string& id, const std::string& version, const std::string& license) {
  return {.id = id,
          .version = version,
          .compatibility_key = id,
          .linkage = "dynamic",
          .required = false,
          .license = license};
}

Result<std::optional<RecipeComponent>> DebianOwner(const Path& library) {
  if (!FindProgram("dpkg-query")) return std::nullopt;
  // dpkg may know the file by another path, `/lib` being a link to `/usr/lib`.
  ProcessResult query = AUG_TRY(RunProcess({"dpkg-query", "--search", "*/" + library.filename().string()}));
  for (std::string_view line : SplitLines(query.output)) {
    size_t separator = line.find(": /");
    if (separator == std::string_view::npos || RealPath(line.substr(separator + 2)) != library) continue;
    std::string package(line.substr(0, separator));
    std::string name = package.substr(0, package.find(':'));
    std::string version = AUG_TRY(RunTool({"dpkg-query", "--show", "--showformat=${Version}", package}));
    RecipeComponent component = FoundComponent(name, version, "see its notice");
    component.notices = {CopyrightFile(name)};
    return component;
  }
  return std::nullopt;
}

/// A conda environment lists each package's files in `conda-meta/`, and leaves its licences in the package cache.
class CondaRecords {
 public:
  Result<std::optional<RecipeComponent>> Owner(const Path& library) {
    for (Path prefix = library.parent_path(); prefix != prefix.parent_path(); prefix = prefix.parent_path()) {
      if (!IsDirectory(prefix / "conda-meta")) continue;
      if (prefixes_.insert(prefix).second) AUG_TRY(ReadPrefix(prefix));
      break;
    }
    auto found = owners_.find(library);
    if (found == owners_.end()) return std::nullopt;
    return found->second;
  }

 private:
  Result<void> ReadPrefix(const Path& prefix) {
    std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(prefix / "conda-meta"));
    for (const DirectoryEntry& entry : entries) {
      if (!entry.name.ends_with(".json")) continue;
      Path file = prefix / "conda-meta" / entry.name;
      Json record = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "NATIVE_BUILD", file));
      RecipeComponent component =
          FoundComponent(record["name"].string(), record["version"].string(), record["license"].string());
      Path licenses = Path(record["extracted_package_dir"].string()) / "info/licenses";
      if (Result<std::vector<DirectoryEntry>> texts = ListTree(licenses)) {
        for (const DirectoryEntry& text : *texts) component.notices.push_back(licenses / text.name);
      }
      for (const Json& installed : record["files"].items()) {
        if (installed.string().starts_with("share/licenses/")) component.notices.push_back(prefix / installed.string());
      }
      for (const Json& installed : record["files"].items()) {
        if (installed.string().find(".so") != std::string::npos) owners_[prefix / installed.string()] = component;
      }
    }
    return {};
  }

  std::set<Path> prefixes_;
  std::map<Path, RecipeComponent> owners_;
};

bool Covers(const RecipeComponent& component, const std::string& library) {
  return std::any_of(component.libraries.begin(), component.libraries.end(),
                     [&](const std::string& pattern) { return fnmatch(pattern.c_str(), library.c_str(), 0) == 0; });
}

/// A name for an archive member, from any text.
std::string MemberName(std::string_view text) {
  std::string name;
  for (char character : text) {
    bool kept = std::isalnum(static_cast<unsigned char>(character)) != 0 || (character == '.' && !name.empty());
    name += kept || character == '+' ? character : '-';
  }
  return name;
}

/// Copies a notice into `licenses/`, under a name that no other has in any letter case, and returns that member.
Result<std::string> CopyNotice(const RecipeComponent& component, const Path& notice, const Path& stage,
                               std::set<std::string>& taken) {
  std::string folder = "licenses/" + ToLower(MemberName(Split(component.id, '/').back())) + "/";
  std::string name = MemberName(notice.filename().string());
  if (folder == "licenses//") folder = "licenses/";
  std::string member = folder + name;
  for (int copy = 2; !taken.insert(ToLower(member)).second; ++copy) member = fmt::format("{}{}-{}", folder, copy, name);
  AUG_TRY(CopyFile(notice, stage / member));
  return member;
}

}  // namespace

Result<std::vector<RecipeComponent>> ResolveComponents(const Recipe& recipe, const abi::Target& platform,
                                                       const Path& native, const Placeholders& placeholders) {
  std::vector<RecipeComponent> components = recipe.components;
  for (RecipeComponent& component : components) {
    component.notices = AUG_TRY(ExpandWords(component.notices, placeholders));
    if (!component.debian_package.empty()) AUG_TRY(FillFromDebian(component, platform));
    for (std::string& notice : component.notices) {
      if (!IsFile(native / notice)) {
        return Error("NATIVE_RECIPE", fmt::format("the notice `{}` of `{}` is missing", notice, component.id))
            .Help("`notices` in `native/recipe.toml` names files from `native/`, or from `{sources}`");
      }
      notice = native / notice;
    }
  }
  return components;
}

Result<void> CoverLibraries(const std::vector<BundledLibrary>& bundled, std::vector<RecipeComponent>& components) {
  CondaRecords conda;
  for (const BundledLibrary& library : bundled) {
    auto covers = [&](const RecipeComponent& component) { return Covers(component, library.name); };
    if (std::any_of(components.begin(), components.end(), covers)) continue;
    std::optional<RecipeComponent> owner = AUG_TRY(conda.Owner(library.origin));
    if (!owner) owner = AUG_TRY(DebianOwner(library.origin));
    if (!owner) {
      return Error("NATIVE_RECIPE", fmt::format("no component covers the bundled library `{}`", library.name))
          .Cause(fmt::format("no Debian or conda package installed `{}`, so its licence is unknown",
                             library.origin.string()))
          .Help(fmt::format("add `[[components]]` with `libraries = [\"{}\"]` to `native/recipe.toml`", library.name));
    }
    auto known = std::find_if(components.begin(), components.end(),
                              [&](const RecipeComponent& component) { return component.id == owner->id; });
    RecipeComponent& component = known == components.end() ? components.emplace_back(*owner) : *known;
    component.libraries.push_back(library.name);
  }
  return {};
}

Result<void> WriteNotices(const std::vector<RecipeComponent>& components, const Path& stage) {
  std::string text = "# Third-party notices\n\n";
  text += components.empty() ? "The recipe lists no third-party code.\n" : "This archive holds the following code.\n";
  std::set<std::string> taken;
  for (const RecipeComponent& component : components) {
    text += fmt::format("\n## {} {}\n\n- Licence: {}\n- Linkage: {}\n", component.id, component.version,
                        component.license, component.linkage);
    if (!component.libraries.empty()) text += fmt::format("- Libraries: `{}`\n", Join(component.libraries, "`, `"));
    for (const std::string& notice : component.notices) {
      text += fmt::format("- Notice: `{}`\n", AUG_TRY(CopyNotice(component, notice, stage, taken)));
    }
    if (component.notices.empty()) {
      ReportWarning(fmt::format("found no licence text for `{}`; list it under `[[components]]`", component.id));
    }
  }
  return WriteFile(stage / "THIRD_PARTY_NOTICES.md", text);
}

}  // namespace august::author
