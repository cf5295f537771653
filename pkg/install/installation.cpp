#include "pkg/install/installation.h"

#include <unordered_map>

#include "pkg/install/artifacts.h"
#include "pkg/install/installer.h"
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
            .descriptor = package.native ? top / kDescriptorName : Path()};
  }

  const Project& project_;
  const Lock& lock_;
  Path folder_;
  Chains chains_;
  /// Requests by the alias that a URL import of them has.
  std::unordered_map<std::string, std::string> url_imports_;
  std::unordered_map<std::string, size_t> indices_;
};

Result<Installation> ListInstalled(const Project& project, const Lock& lock, const InstallOptions& options) {
  return ListPackages(project, lock, project.root / kInstalledFolder / lock.PackagesFolder(), options);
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
    return ListInstalled(project, Lock{level}, options);
  }
  if (IsInstalled(project.root, options)) return ListInstalled(project, AUG_TRY(ReadLock(project.root)), options);

  std::unique_ptr<Installer> installer = AUG_TRY(Installer::Open(project.root, options, Relock::kIfStale));
  AUG_TRY(installer->Plan());
  AUG_TRY(installer->Apply());
  const Lock& lock = installer->graph().lock;
  if (installer->wrote_snapshot()) ReportStatus("Installed", Count(lock.packages.size(), "package"));
  return ListInstalled(installer->project(), lock, options);
}

}  // namespace august::pkg
