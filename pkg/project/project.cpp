#include "pkg/project/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "pkg/project/overlay.h"
#include "pkg/project/package.h"

namespace august::pkg {
namespace {

Result<void> CheckNpmManifestAgrees(const Project& project) {
  Json about = AUG_TRY(ParseTopFile(project.tree, kNpmManifestName));
  if (about.is_null() || (about["name"].string() == project.name && about["version"].string() == project.version)) {
    return {};
  }
  return Error("PACKAGE", fmt::format("`{}` and `{}` disagree", kNpmManifestName, kManifestName))
      .Help(fmt::format("give both the name `{}` and the version `{}`", project.name, project.version));
}

bool IsProject(const Path& folder) {
  return std::ranges::any_of(std::array{"main.aug", kManifestName, "export.aug", "src/export.aug"},
                             [&](const char* mark) { return Exists(folder / mark); });
}

Result<void> ReadManifest(Project& project) {
  project.manifest = AUG_TRY(ParseTopFile(project.tree, kManifestName));
  if (Result<void> overlaid = ApplyOverlay(project.root, project.manifest); !overlaid) {
    project.unbuilt = overlaid.TakeError();
  }

  Manifest manifest = AUG_TRY(ParseManifest(project.manifest, kManifestName));
  project.name = manifest.name;
  project.version = manifest.version;
  project.source = FolderPrefix(manifest.source).empty() ? "." : manifest.source;
  project.compiler_requirement = manifest.compiler;

  if (manifest.native && !project.unbuilt) {
    AUG_TRY(CheckDescriptor(project.tree, *manifest.native));
    project.native = std::move(manifest.native);
  }
  return CheckNpmManifestAgrees(project);
}

/// For a dependency the manifest silently wins, as in the original toolchain. One's own project can be corrected.
Result<void> CheckDeclarationsAgree(const Project& project) {
  for (const auto& [alias, request] : project.manifest["dependencies"].members()) {
    auto other = project.config.packages.find(alias);
    if (other == project.config.packages.end() || other->second == request.string()) continue;
    return Error("CONFIG", fmt::format("`{}` and `{}` disagree about `{}`", kConfigFile, kManifestName, alias))
        .Cause(fmt::format("`{}` asks for {}", kConfigFile, other->second))
        .Cause(fmt::format("`{}` asks for {}", kManifestName, request.string()))
        .Help("remove one of the two entries");
  }
  return {};
}

}  // namespace

std::string Project::Label() const {
  return name.empty() ? root.filename().string() : name + "@" + version;
}

Result<void> Project::Reread() {
  for (const std::string& link : tree.links) {
    // A project's settings may well be links into a shared folder. Its sources are for the compiler to judge.
    if (!link.ends_with(".aug") && !tree.files.contains(link) && IsFile(root / link)) {
      tree.files[link] = AUG_TRY(ReadFile(root / link));
    }
  }

  if (const std::string* text = tree.Find(kConfigFile)) config = AUG_TRY(ParseConfig(*text));
  if (tree.Find(kManifestName) != nullptr) {
    AUG_TRY(ReadManifest(*this));
  } else if (is_library) {
    source = DefaultSource(tree);
  }

  AUG_TRY(CheckDeclarationsAgree(*this));
  specifications = AUG_TRY(GatherSpecifications(config.packages, manifest, tree, source));
  return {};
}

Result<Path> FindProject(const Path& folder) {
  Path root = RealPath(folder);
  if (IsProject(root)) return root;

  std::string help = "name the project's folder, or start one with `august-pkg init DIR`";
  for (Path outer = root.parent_path(); Exists(root) && outer.has_relative_path(); outer = outer.parent_path()) {
    if (!Exists(outer / "main.aug") && !Exists(outer / kManifestName)) continue;
    help = fmt::format("it lies inside the project `{}`: name that folder, or go there", outer.native());
    break;
  }
  return Error("PROJECT", fmt::format("`{}` is not a project", root.native()))
      .Cause(IsDirectory(root) ? "it has no `main.aug`, `export.aug` or `aug-package.json`"
             : Exists(root)    ? "it is not a folder"
                               : "there is no such folder")
      .Help(help);
}

Result<Project> LoadProject(const Path& folder, const Watcher& watch) {
  Project project;
  project.root = AUG_TRY(FindProject(folder));
  project.is_library = Exists(project.root / kManifestName) || !Exists(project.root / "main.aug");
  project.tree = AUG_TRY(ReadFolder(project.root, watch));
  if (watch && project.is_library) {
    for (const Path& input : OverlayInputs(project.root)) watch(input);
  }
  AUG_TRY(project.Reread());
  return project;
}

}  // namespace august::pkg
