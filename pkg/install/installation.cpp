#include "pkg/install/installation.h"

#include <unordered_map>

#include "pkg/install/artifacts.h"
#include "pkg/install/installer.h"
#include "pkg/install/snapshot.h"
#include "support/events.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// Lays a lock out as a list, in which packages with one `name@version` are one.
class Lister {
 public:
  Lister(const Project& project, const Lock& lock, Path folder)
      : project_(project), lock_(lock), folder_(std::move(folder)), chains_(lock, project.Label()) {
    for (const auto& [request, commit] : lock.git) url_imports_[UrlKey(request)] = request;
    for (const auto& [name, entry] : lock.overrides) {
      for (const std::string& request : entry.replaces) url_imports_[UrlKey(request)] = request;
    }
    for (const LockedPackage& package : lock.packages) indices_.emplace(package.Label(), indices_.size() + 1);
    FindOrigins();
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
  /// The lock does not say where local folders lie, so we follow the requests to them again.
  void FindOrigins() {
    std::vector<size_t> pending;
    auto follow = [&](const std::string& request, const Path& from, size_t package) {
      if (!lock_.packages[package].request.empty() || origins_.contains(package)) return;
      Result<Location> location = Locate(request, ProjectLocation(from), "", project_.root);
      if (!location || location->kind != Location::Kind::kFolder) return;
      if (UrlKey(location->identity) != lock_.packages[package].key) return;
      origins_[package] = location->path;
      pending.push_back(package);
    };

    for (const auto& [alias, package] : lock_.roots) follow(lock_.specifications.at(alias), project_.root, package);
    for (const auto& [name, entry] : lock_.overrides) follow(entry.request, project_.root, entry.package);
    for (size_t next = 0; next < pending.size(); ++next) {
      const LockedPackage& package = lock_.packages[pending[next]];
      if (package.dependencies.empty()) continue;
      Result<std::string> text = ReadFile(folder_ / package.key / kManifestName);
      Result<Json> manifest = ParseJson(text ? *text : "", "", "");
      if (!manifest) continue;
      for (const auto& [alias, dependency] : package.dependencies) {
        follow((*manifest)["dependencies"][alias].string(), origins_[pending[next]], dependency);
      }
    }
  }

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
            .descriptor = is_native ? project_.root / kDescriptorName : Path()};
  }

  InstalledPackage DescribePackage(size_t index) const {
    const LockedPackage& package = lock_.packages[index];
    Path top = folder_ / package.key;
    std::string prefix = FolderPrefix(package.source);
    return {.name = package.name,
            .version = package.version,
            .digest = package.digest,
            .source_root = (top / prefix).parent_path(),
            .source_prefix = prefix,
            .dependencies = Dependencies(package.dependencies),
            .chain = chains_.To(index),
            .descriptor = package.native ? top / kDescriptorName : Path(),
            .origin = origins_.contains(index) ? (origins_.at(index) / prefix).parent_path() : Path()};
  }

  const Project& project_;
  const Lock& lock_;
  Path folder_;
  Chains chains_;
  /// Requests by the alias that a URL import of them has.
  std::unordered_map<std::string, std::string> url_imports_;
  std::unordered_map<std::string, size_t> indices_;
  /// The real folders of local packages, by their place in the lock.
  std::unordered_map<size_t, Path> origins_;
};

Result<Installation> ListHeld(const Project& project, const Lock& lock, const InstallOptions& options,
                              std::shared_ptr<File> hold) {
  Path folder = project.root / kInstalledFolder / lock.PackagesFolder();
  Installation installation = AUG_TRY(ListPackages(project, lock, folder, options));
  installation.hold = std::move(hold);
  return installation;
}

}  // namespace

Result<Installation> ListPackages(const Project& project, const Lock& lock, const Path& folder,
                                  const InstallOptions& options) {
  return Lister(project, lock, folder).List(options);
}

Result<Installation> EnsureInstalled(const Project& project, const InstallOptions& options) {
  if (options.artifacts && project.unbuilt) return *project.unbuilt;
  bool needs_artifact = options.artifacts && project.native;
  if (project.specifications.empty() && !needs_artifact && !Exists(project.root / kLockFile)) {
    std::string level = project.config.compiler.empty() ? std::string(kNewestLevel) : project.config.compiler;
    return ListHeld(project, Lock{level}, options, nullptr);
  }

  if (IsInstalled(project.root, options)) {
    Lock lock = AUG_TRY(ReadLock(project.root));
    std::shared_ptr<File> hold = HoldSnapshot(project.root, lock);
    if (hold || lock.packages.empty()) return ListHeld(project, lock, options, std::move(hold));
  }

  std::unique_ptr<Installer> installer = AUG_TRY(Installer::Open(project.root, options, Relock::kIfStale));
  AUG_TRY(installer->Plan());
  AUG_TRY(installer->Apply());

  const Lock& lock = installer->graph().lock;
  if (installer->wrote_snapshot()) ReportStatus("Installed", Count(lock.packages.size(), "package"));
  return ListHeld(installer->project(), lock, options, installer->hold());
}

}  // namespace august::pkg
