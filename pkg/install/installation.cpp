#include "pkg/install/installation.h"

#include <fmt/core.h>

#include <unordered_map>

#include "pkg/graph/conflicts.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/edits.h"
#include "pkg/install/installer.h"
#include "pkg/install/snapshot.h"
#include "pkg/install/view.h"
#include "pkg/project/overlay.h"
#include "support/events.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// The real folders of local packages, by key.
using Origins = std::unordered_map<std::string, Path>;

/// The lock does not say where local folders lie, so we follow the requests to them again.
Origins FindOrigins(const Lock& lock, const Path& root, const Path& installed) {
  Origins origins;
  std::vector<const LockedPackage*> pending;
  auto follow = [&](const std::string& request, const Path& from, size_t index) {
    const LockedPackage& package = lock.packages[index];
    if (!package.request.empty() || origins.contains(package.key)) return;

    Result<Location> location = Locate(request, ProjectLocation(from), "", root);
    if (!location || location->kind != Location::Kind::kFolder || UrlKey(location->identity) != package.key) return;
    origins[package.key] = location->path;
    if (!package.dependencies.empty()) pending.push_back(&package);
  };

  for (const auto& [alias, package] : lock.roots) follow(lock.specifications.at(alias), root, package);
  for (const auto& [name, entry] : lock.overrides) follow(entry.request, root, entry.package);
  while (!pending.empty()) {
    const LockedPackage& package = *pending.back();
    pending.pop_back();

    Result<std::string> text = ReadFile(installed / package.key / kManifestName);
    Result<Json> manifest = ParseJson(text ? *text : "", "", "");
    for (const auto& [alias, dependency] : package.dependencies) {
      if (manifest) follow((*manifest)["dependencies"][alias].string(), origins[package.key], dependency);
    }
  }
  return origins;
}

/// Lays a project's view out as a list, in which packages with one `name@version` are one.
class Lister {
 public:
  Lister(const Project& project, const Lock& view, Path folder, Origins origins)
      : project_(project),
        lock_(view),
        folder_(std::move(folder)),
        origins_(std::move(origins)),
        chains_(view, project.Label()) {
    for (const auto& [request, commit] : view.git) url_imports_[UrlKey(request)] = request;
    for (const auto& [name, entry] : view.overrides) {
      for (const std::string& request : entry.replaces) url_imports_[UrlKey(request)] = request;
    }
    for (const LockedPackage& package : view.packages) indices_.emplace(package.Label(), indices_.size() + 1);
  }

  Result<Installation> List(const InstallOptions& options) const {
    Installation installation{{DescribeProject()}, lock_.compiler};
    for (size_t index = 0; index < lock_.packages.size(); ++index) {
      if (IndexOf(index) == installation.packages.size()) installation.packages.push_back(DescribePackage(index));
    }

    std::vector<NativeSource> natives = ListNativeSources(lock_, chains_, project_);
    if (project_.native) installation.packages.front().digest = natives.back().digest;
    if (options.artifacts) {
      std::vector<const Artifact*> artifacts = AUG_TRY(SelectArtifacts(natives, TargetOf(options)));
      for (size_t index = 0; index < natives.size(); ++index) {
        bool is_project = project_.native && index + 1 == natives.size();
        installation.packages[is_project ? 0 : indices_.at(natives[index].label)].artifact = *artifacts[index];
      }
    }

    if (!lock_.native["toolchain"].is_null()) {
      installation.toolchain_difference = ToolchainDifference(lock_.native, AUG_TRY(ReadToolchainIdentity()));
    }
    return installation;
  }

 private:
  size_t IndexOf(size_t locked) const { return indices_.at(lock_.packages[locked].Label()); }

  std::map<std::string, size_t> Dependencies(const Edges& edges) const {
    std::map<std::string, size_t> dependencies;
    for (const auto& [alias, package] : edges) {
      dependencies[alias] = IndexOf(package);
      if (auto url = url_imports_.find(alias); url != url_imports_.end()) dependencies[url->second] = IndexOf(package);
    }
    return dependencies;
  }

  InstalledPackage DescribeProject() const {
    bool is_native = project_.native || (project_.unbuilt && project_.tree.Find(kDescriptorName) != nullptr);
    return {.name = project_.name,
            .version = project_.version,
            .source_root = project_.source_root(),
            .source_prefix = FolderPrefix(project_.source),
            .dependencies = Dependencies(lock_.roots),
            .chain = project_.Label(),
            .descriptor = is_native ? project_.root / kDescriptorName : Path(),
            .test_aliases = project_.test_aliases};
  }

  InstalledPackage DescribePackage(size_t index) const {
    const LockedPackage& package = lock_.packages[index];
    bool is_member = !package.member.empty();
    Path top = is_member ? project_.lock_root() / package.member : folder_ / package.key;
    std::string prefix = FolderPrefix(package.source);

    // A member whose library is not built yet can still be checked against.
    bool is_native = package.native || (is_member && HasRecipe(top) && IsFile(top / kDescriptorName));
    auto origin = origins_.find(package.key);
    return {.name = package.name,
            .version = package.version,
            .digest = package.digest,
            .source_root = (top / prefix).parent_path(),
            .source_prefix = prefix,
            .dependencies = Dependencies(package.dependencies),
            .chain = chains_.To(index),
            .descriptor = is_native ? top / kDescriptorName : Path(),
            .origin = origin != origins_.end() ? (origin->second / prefix).parent_path() : Path(),
            .test_aliases = {package.test_aliases.begin(), package.test_aliases.end()}};
  }

  const Project& project_;
  const Lock& lock_;
  Path folder_;
  Origins origins_;
  Chains chains_;
  /// Requests by the alias that a URL import of them has.
  std::unordered_map<std::string, std::string> url_imports_;
  std::unordered_map<std::string, size_t> indices_;
};

Result<Installation> List(const Project& project, const Lock& lock, const Path& folder, const InstallOptions& options,
                          const ViewOptions& view_options) {
  Origins origins = FindOrigins(lock, project.lock_root(), folder);
  if (!NeedsView(project)) return Lister(project, lock, folder, std::move(origins)).List(options);

  // What may stand together, and which artifacts are needed, is a question for each program on its own.
  Lock view = AUG_TRY(ViewOf(lock, project, view_options));
  Chains chains(view, project.Label());
  AUG_TRY(CheckIdentities(view, chains));
  Installation installation = AUG_TRY(Lister(project, view, folder, std::move(origins)).List(options));
  if (options.artifacts) {
    AUG_TRY(StoreArtifacts(ListNativeSources(view, chains, project), AUG_TRY(LoadSettings()), project.lock_root(),
                           options));
  }
  return installation;
}

Result<Installation> ListHeld(const Project& project, const Lock& lock, const InstallOptions& options,
                              const Watcher& watch, std::shared_ptr<File> hold) {
  Path folder = project.lock_root() / kInstalledFolder / lock.PackagesFolder();
  Installation installation =
      AUG_TRY(List(project, lock, folder, options, {options.test_packages, options.artifacts, {}, watch}));
  installation.hold = std::move(hold);
  return installation;
}

}  // namespace

Result<Installation> ListPackages(const Project& project, const Lock& lock, const Path& folder,
                                  const InstallOptions& options, std::span<const Project> members) {
  return List(project, lock, folder, options, {options.test_packages, options.artifacts, members});
}

Result<Installation> EnsureInstalled(const Project& project, const InstallOptions& options, const Watcher& watch) {
  if (project.is_workspace_root()) {
    return Error("PROJECT", fmt::format("`{}` is a workspace, and this works on one project", project.root.native()))
        .Help("name one of its members, or go there");
  }
  if (options.artifacts && project.unbuilt) return *project.unbuilt;

  const Path& root = project.lock_root();
  if (HasEdits(root)) return InstallEdited(project, options);

  bool needs_artifact = options.artifacts && project.native;
  if (project.specifications.empty() && !needs_artifact && !Exists(root / kLockFile)) {
    std::string level = project.config.compiler.empty() ? std::string(kNewestLevel) : project.config.compiler;
    return ListHeld(project, Lock{level}, options, watch, nullptr);
  }

  if (IsInstalled(root, options)) {
    Lock lock = AUG_TRY(ReadLock(root));
    std::shared_ptr<File> hold = HoldSnapshot(root, lock);
    if (hold || lock.packages.empty()) return ListHeld(project, lock, options, watch, std::move(hold));
  }

  // With a view, only that view's artifacts are wanted, and listing it fetches them.
  InstallOptions for_all = options;
  for_all.artifacts = options.artifacts && !NeedsView(project);
  std::unique_ptr<Installer> installer = AUG_TRY(Installer::Open(project.root, for_all, Relock::kIfStale));
  AUG_TRY(installer->Plan());
  AUG_TRY(installer->Apply());

  const Lock& lock = installer->graph().lock;
  if (installer->wrote_snapshot()) ReportStatus("Installed", Count(lock.packages.size(), "package"));
  return ListHeld(installer->project(), lock, options, watch, installer->hold());
}

}  // namespace august::pkg
