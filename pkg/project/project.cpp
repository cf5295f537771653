#include "pkg/project/project.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "pkg/project/overlay.h"
#include "pkg/project/package.h"
#include "pkg/project/workspace.h"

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
    if (project.config.test_packages.contains(alias)) {
      return Error("CONFIG", fmt::format("`{}` is both a dependency in `{}` and one of the `test_packages`", alias,
                                         kManifestName))
          .Help("remove one of the two entries");
    }

    auto other = project.config.packages.find(alias);
    if (other == project.config.packages.end() || other->second == request.string()) continue;
    return Error("CONFIG", fmt::format("`{}` and `{}` disagree about `{}`", kConfigFile, kManifestName, alias))
        .Cause(fmt::format("`{}` asks for {}", kConfigFile, other->second))
        .Cause(fmt::format("`{}` asks for {}", kManifestName, request.string()))
        .Help("remove one of the two entries");
  }
  return {};
}

Result<void> GatherOwnRequests(Project& project) {
  Requests packages = project.config.packages;
  Requests test_packages = project.config.test_packages;
  for (const auto& [alias, request] : project.manifest["dependencies"].members()) packages[alias] = request.string();
  if (!project.workspace.empty()) {
    AUG_TRY(TakeShared(project.membership, project.tree, project.source, packages, test_packages));
  }

  project.test_aliases.clear();
  for (const auto& [alias, request] : test_packages) project.test_aliases.insert(alias);
  packages.merge(test_packages);
  project.specifications = AUG_TRY(GatherSpecifications(packages, project.manifest, project.tree, project.source));
  return {};
}

Error InMember(Error error, const std::string& path) {
  return SeenFrom(std::move(error), path + "/").Context(fmt::format("cannot read the workspace's member `{}`", path));
}

/// Members are used where they lie, so requests for them are no business of the lock.
void GatherWorkspaceRequests(Project& root) {
  std::set<std::string> known;
  for (const Project& member : root.members) known.insert(PathRequest(member.membership.path));

  root.specifications.clear();
  for (const Requests* declared : {&root.config.packages, &root.config.test_packages}) {
    for (const auto& [alias, request] : *declared) {
      if (std::string text = LockedSpelling(root, request); !known.contains(text)) root.specifications[alias] = text;
    }
  }
  for (const auto& [alias, text] : root.specifications) known.insert(text);

  for (const Project& member : root.members) {
    for (const auto& [alias, request] : member.specifications) {
      std::string text = LockedSpelling(member, request);
      if (known.insert(text).second) root.specifications[UrlKey(text)] = text;
    }
  }
}

Result<void> RereadWorkspace(Project& root) {
  const std::string& text = *root.tree.Find(kConfigFile);
  root.config = AUG_TRY(ParseConfig(text));

  for (Project& member : root.members) {
    if (std::exchange(member.membership.text, text) == text) continue;
    if (Result<void> read = member.Reread(); !read) return InMember(read.TakeError(), member.membership.path);
  }
  GatherWorkspaceRequests(root);
  return {};
}

Result<Project> LoadWorkspace(const Path& folder, const Watcher& watch) {
  Project root{.root = folder, .workspace = folder};
  if (watch) watch(folder / kConfigFile);
  root.tree.files[kConfigFile] = AUG_TRY(ReadFile(folder / kConfigFile));
  std::vector<std::string> patterns = AUG_TRY(ParseConfig(root.tree.files[kConfigFile])).workspace;

  // The members' files would count among its own sources.
  if (HasProjectFiles(folder)) {
    return Error("CONFIG", "the root of a workspace cannot be an application or a library itself")
        .At(folder / kConfigFile)
        .Help("move its sources into a folder, and list that under `workspace`");
  }

  for (const std::string& path : AUG_TRY(ListMembers(folder, patterns, watch))) {
    Result<Project> member = LoadProject(folder / path, watch);
    if (!member) return InMember(member.TakeError(), path);
    if (member->workspace != folder) return InMember(Error("CONFIG", "it belongs to another workspace as well"), path);
    root.members.push_back(member.Take());
  }
  AUG_TRY(root.Reread());
  return root;
}

}  // namespace

std::string LockedSpelling(const Project& project, const std::string& request) {
  Result<Request> parsed = ParseRequest(request);
  if (project.workspace.empty() || !parsed || parsed->kind != Request::Kind::kLocal) return request;
  return PathRequest(RealPath(project.root / parsed->path).lexically_relative(project.workspace));
}

std::string Project::Label() const {
  return name.empty() ? root.filename().string() : name + "@" + version;
}

Result<void> Project::Reread() {
  if (is_workspace_root()) return RereadWorkspace(*this);

  for (const std::string& link : tree.links) {
    // A project's settings may well be links into a shared folder. Its sources are for the compiler to judge.
    if (!link.ends_with(".aug") && !tree.files.contains(link) && IsFile(root / link)) {
      tree.files[link] = AUG_TRY(ReadFile(root / link));
    }
  }

  std::string_view text = tree.Find(kConfigFile) != nullptr ? std::string_view(*tree.Find(kConfigFile)) : "";
  if (!workspace.empty()) {
    config = AUG_TRY(ParseMemberConfig(text, membership.text));
  } else {
    config = text.empty() ? Config() : AUG_TRY(ParseConfig(text));
  }

  if (tree.Find(kManifestName) != nullptr) {
    AUG_TRY(ReadManifest(*this));
  } else if (is_library) {
    source = DefaultSource(tree);
  }

  AUG_TRY(CheckDeclarationsAgree(*this));
  return GatherOwnRequests(*this);
}

Result<Path> FindProject(const Path& folder) {
  Path root = RealPath(folder);
  if (HasProjectFiles(root) || IsWorkspaceRoot(root)) return root;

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
  if (IsWorkspaceRoot(project.root)) return LoadWorkspace(project.root, watch);

  project.is_library = IsLibrary(project.root);
  project.tree = AUG_TRY(ReadFolder(project.root, watch));
  if (watch && project.is_library) {
    for (const Path& input : OverlayInputs(project.root)) watch(input);
  }

  project.tree.outer_configs = ReadOuterConfigs(project.root, watch);
  if (const OuterConfig* workspace = AUG_TRY(FindWorkspace(project.tree.outer_configs))) {
    project.workspace = WorkspaceFolder(project.root, *workspace);
    project.membership = *workspace;
    Result<Config> outer = ParseConfig(workspace->text);
    if (!outer) return SeenFrom(outer.TakeError(), (project.workspace / "").native());
  }

  AUG_TRY(project.Reread());
  return project;
}

}  // namespace august::pkg
