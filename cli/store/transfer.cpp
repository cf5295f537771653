// The commands that carry packages to or from another machine.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "author/publish/repository.h"
#include "author/recipe/recipe.h"
#include "cli/core/console.h"
#include "cli/core/lock_options.h"
#include "cli/store/commands.h"
#include "pkg/fetch/client.h"
#include "pkg/install/installation.h"
#include "pkg/mirror/mirror.h"
#include "pkg/project/overlay.h"
#include "pkg/project/package.h"
#include "pkg/settings/settings.h"
#include "pkg/store/store.h"
#include "support/text.h"

namespace august::cli {
namespace {

Result<pkg::Project> LoadLibrary(const Arguments& arguments) {
  pkg::Project project = AUG_TRY(pkg::LoadProject(arguments.Folder()));
  if (project.unbuilt) return *project.unbuilt;
  if (!project.name.empty()) return project;
  return Error("PACKAGE", fmt::format("`{}` has no `{}`", project.root.native(), pkg::kManifestName))
      .Help("name a library's folder, or start one with `august-pkg package init DIR`");
}

/// Adds the local dependencies of the package in `inner`, and theirs. An archive may name no path outside itself.
Result<void> AddInnerPackages(const Path& root, const Path& inner, const pkg::Requests& dependencies,
                              pkg::SourceTree& tree, std::set<Path>& seen) {
  for (const auto& [alias, text] : dependencies) {
    if (AUG_TRY(pkg::ParseRequest(text)).kind != pkg::Request::Kind::kLocal) continue;
    Path folder =
        (inner / (text.starts_with("file:") ? text.substr(text.find(':') + 1) : text) / "").lexically_normal();
    if (folder.is_absolute() || *folder.begin() == ".." || !IsDirectory(root / folder)) {
      return Error("PACKAGE", fmt::format("the archive would not hold the dependency `{}`", text))
          .Help(fmt::format("give `{}` a git or npm request, or move it to a folder inside the package", alias));
    }
    if (!seen.insert(folder).second) continue;
    pkg::SourceTree files = AUG_TRY(pkg::ReadFolder(root / folder));
    for (const auto& [path, contents] : files.files) tree.files[folder / path] = contents;
    pkg::Package package = AUG_TRY(pkg::PreparePackage(std::move(files), {"inner", "0.0.0", "1.0.0"}, root / folder));
    AUG_TRY(AddInnerPackages(root, folder, package.dependencies, tree, seen));
  }
  return {};
}

/// The author's own `package.json`, or else the least that a registry accepts.
std::string NpmManifest(const pkg::Project& project) {
  const std::string* own = project.tree.Find(pkg::kNpmManifestName);
  return own != nullptr ? *own : Json::Object({{"name", project.name}, {"version", project.version}}).Pretty();
}

}  // namespace

Result<int> RunMirror(const Arguments& arguments) {
  Path root = RealPath(arguments.Folder());
  std::vector<pkg::Tarball> tarballs;
  if (pkg::HasRecipe(root)) {
    author::Recipe recipe = AUG_TRY(author::ReadRecipe(root));
    for (const author::RecipeSource& source : recipe.sources) tarballs.push_back({source.url, source.sha256});
  }

  Path mirror = *arguments.Get("OUT");
  pkg::MirrorCounts counts = AUG_TRY(pkg::WriteMirror(root, tarballs, mirror, ReadLockOptions(arguments)));
  PrintStatus("Mirrored", fmt::format("{} and {} in `{}`", Count(counts.sources, "package"),
                                      Count(counts.artifacts, "artifact"), mirror.native()));
  return 0;
}

Result<int> RunPack(const Arguments& arguments) {
  pkg::Project project = AUG_TRY(LoadLibrary(arguments));
  pkg::Package package = AUG_TRY(pkg::PreparePackage(project.tree, {}, project.root));
  std::set<Path> seen = {"."};
  AUG_TRY(AddInnerPackages(project.root, "", package.dependencies, package.tree, seen));
  AUG_TRY(pkg::EnsureInstalled(
      project, {.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline"), .artifacts = false}));
  AUG_TRY(author::LeaveOutIgnored(project.root, package.tree));
  package.tree.files[pkg::kNpmManifestName] = NpmManifest(project);

  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::CreatePrivate());
  AUG_TRY(pkg::WriteFolder(package.tree, staging.path() / "package"));
  std::string name = ReplaceAll(ReplaceAll(project.name, "@", ""), "/", "-");
  Path archive = project.root / ".aug-build/packages" / fmt::format("{}-{}.tgz", name, project.version);
  AUG_TRY(pkg::PackFolder(staging.path(), archive));
  PrintStatus("Packed", fmt::format("{} ({})", project.Label(), Count(package.tree.files.size(), "file")));
  PrintData(archive.native() + "\n");
  return 0;
}

Result<int> RunCacheNative(const Arguments& arguments) {
  pkg::Project project = AUG_TRY(LoadLibrary(arguments));
  std::string id = *arguments.Get("--artifact");
  std::vector<pkg::Artifact> artifacts = project.native.value_or(pkg::Native()).artifacts;
  auto artifact = std::ranges::find(artifacts, id, &pkg::Artifact::id);
  if (artifact == artifacts.end()) {
    std::vector<std::string> ids;
    ids.reserve(artifacts.size());
    for (const pkg::Artifact& other : artifacts) ids.push_back("`" + other.id + "`");
    return Error("NATIVE_LOCAL", fmt::format("`{}` has no artifact `{}`", project.Label(), id))
        .Help(ids.empty() ? "its manifest has no `native` block" : "its manifest lists " + Join(ids, ", "));
  }
  Path archive = *arguments.Get("--archive");
  if (!IsFile(archive)) {
    return Error("NATIVE_LOCAL", fmt::format("`{}` is not a file", archive.native()))
        .Help("give `--archive` the artifact's archive");
  }
  pkg::Settings settings = AUG_TRY(pkg::LoadSettings());
  AUG_TRY(pkg::Store(settings, project.root).Add({project.Label(), &*artifact}, archive));
  PrintStatus("Stored", fmt::format("the {} artifact of {}", id, project.Label()));
  return 0;
}

}  // namespace august::cli
