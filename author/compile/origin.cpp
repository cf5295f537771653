#include "author/compile/origin.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "author/compile/tools.h"
#include "support/json.h"
#include "support/text.h"

namespace august::author {

RecipeComponent FoundComponent(const std::string& id, const std::string& version, const std::string& license,
                               const std::string& linkage) {
  return {.id = id,
          .version = version,
          .compatibility_key = id,
          .linkage = linkage,
          .required = false,
          .license = license.empty() ? "see its notice" : license};
}

Result<Words> FindLicenseFiles(const Path& folder) {
  constexpr std::array kStems = {"license", "licence", "unlicense", "copying", "copyright", "notice"};
  Words files;
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(folder));
  for (const DirectoryEntry& entry : entries) {
    std::string name = ToLower(entry.name);
    bool matches = std::ranges::any_of(kStems, [&](const char* stem) { return name.starts_with(stem); });
    if (matches && IsFile(folder / entry.name)) files.push_back(folder / entry.name);
  }
  return files;
}

std::string DebianCopyrightFile(const std::string& package) {
  return fmt::format("/usr/share/doc/{}/copyright", package);
}

Result<std::string> DebianVersion(const std::string& package, const abi::Target& platform) {
  std::string_view architecture = platform.arch == "x64" ? "amd64" : "arm64";
  if (FindProgram("dpkg-query")) {
    ProcessResult query = AUG_TRY(
        RunProcess({"dpkg-query", "--show", "--showformat=${db:Status-Status} ${Architecture} ${Version}\n", package}));
    for (std::string_view line : SplitLines(query.output)) {
      std::vector<std::string_view> fields = Split(line, ' ');
      if (fields.size() != 3 || fields[0] != "installed") continue;
      if (fields[1] == architecture || fields[1] == "all") return std::string(fields[2]);
    }
  }

  std::string qualified = fmt::format("{}:{}", package, architecture);
  return Error("NATIVE_TOOL", fmt::format("the Debian package `{}` is not installed", qualified))
      .Help(fmt::format("run `apt-get install {}`; another machine's architecture first needs `dpkg "
                        "--add-architecture {}` and `apt-get update`",
                        qualified, architecture));
}

Result<ComponentOrigin> DebianOrigin(const std::string& package, const std::string& version) {
  ComponentOrigin origin{"deb", package, version};
  std::string listing = AUG_TRY(
      RunTool({"dpkg-query", "--show", "--showformat=${Version} ${source:Package} ${source:Version}\n", package}));
  for (std::string_view line : SplitLines(listing)) {
    std::vector<std::string_view> fields = Split(line, ' ');
    if (fields.size() != 3 || fields[0] != version) continue;
    origin.source_name = fields[1];
    origin.source_version = fields[2];
  }

  // Debian's testing and unstable have no number.
  std::map<std::string, std::string> system;
  std::string release = AUG_TRY(ReadFile("/etc/os-release"));
  for (std::string_view line : SplitLines(release)) {
    std::vector<std::string_view> sides = Split(line, '=');
    system[std::string(sides.front())] = ReplaceAll(sides.back(), "\"", "");
  }
  if (system.contains("VERSION_ID")) origin.distro = system["ID"] + "-" + system["VERSION_ID"];
  return origin;
}

Result<std::optional<RecipeComponent>> FindDebianOwner(const Path& file) {
  if (!FindProgram("dpkg-query")) return std::nullopt;

  // dpkg may know the file by another path, `/lib` being a link to `/usr/lib`. It answers `PACKAGE:ARCH: PATH`.
  ProcessResult query = AUG_TRY(RunProcess({"dpkg-query", "--search", "*/" + file.filename().string()}));
  for (std::string_view line : SplitLines(query.output)) {
    size_t separator = line.find(": /");
    if (separator == std::string_view::npos || RealPath(line.substr(separator + 2)) != file) continue;

    std::string package(line.substr(0, separator));
    std::string name = package.substr(0, package.find(':'));
    std::string version = AUG_TRY(RunTool({"dpkg-query", "--show", "--showformat=${Version}", package}));
    RecipeComponent component = FoundComponent(name, version, "", "dynamic");
    component.notices = {DebianCopyrightFile(name)};
    component.origin = AUG_TRY(DebianOrigin(name, version));
    return component;
  }
  return std::nullopt;
}

Result<std::optional<RecipeComponent>> LibraryOrigins::FindOwner(const Path& library) {
  for (Path prefix = library.parent_path(); prefix != prefix.parent_path(); prefix = prefix.parent_path()) {
    if (!IsDirectory(prefix / "conda-meta")) continue;
    if (conda_prefixes_.insert(prefix).second) AUG_TRY(ReadCondaRecords(prefix));
    break;
  }

  if (auto found = conda_owners_.find(library); found != conda_owners_.end()) return found->second;
  return FindDebianOwner(library);
}

/// A conda environment lists each package's files in `conda-meta/`, and leaves its licences in the package cache.
Result<void> LibraryOrigins::ReadCondaRecords(const Path& prefix) {
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(prefix / "conda-meta"));
  for (const DirectoryEntry& entry : entries) {
    if (!entry.name.ends_with(".json")) continue;
    Path file = prefix / "conda-meta" / entry.name;
    Json record = AUG_TRY(ParseJson(AUG_TRY(ReadFile(file)), "NATIVE_BUILD", file));
    Words installed = record["files"].strings();

    RecipeComponent component =
        FoundComponent(record["name"].string(), record["version"].string(), record["license"].string(), "dynamic");
    component.origin = {"conda", component.id, component.version};
    Path licenses = Path(record["extracted_package_dir"].string()) / "info/licenses";
    if (Result<std::vector<DirectoryEntry>> texts = ListTree(licenses)) {
      for (const DirectoryEntry& text : *texts) component.notices.push_back(licenses / text.name);
    }
    for (const std::string& path : installed) {
      if (path.starts_with("share/licenses/")) component.notices.push_back(prefix / path);
    }

    for (const std::string& path : installed) {
      if (path.find(".so") != std::string::npos || path.ends_with(".a")) conda_owners_[prefix / path] = component;
    }
  }
  return {};
}

}  // namespace august::author
