#include "pkg/install/artifacts.h"

#include <fmt/core.h>

#include <set>
#include <utility>

#include "pkg/graph/conflicts.h"
#include "pkg/store/store.h"

namespace august::pkg {
namespace {

/// A library's own digest leaves out the two files that installing it would add or need.
std::string DigestOwnSources(const Project& project) {
  SourceTree tree = project.tree;
  tree.files.erase(kNpmManifestName);
  tree.files.erase("THIRD_PARTY_NOTICES.md");
  return DigestSources(tree, project.source);
}

Result<const Artifact*> SelectFor(const NativeSource& source, const abi::Target& target) {
  Result<const Artifact*> artifact = SelectArtifact(*source.native, target);
  if (artifact) return artifact;
  return artifact.TakeError()
      .Cause("needed by " + source.chain)
      .Context(fmt::format("cannot install `{}`", source.label));
}

}  // namespace

const abi::Target& TargetOf(const InstallOptions& options) {
  return options.target != nullptr ? *options.target : *abi::CurrentHost().target;
}

std::vector<NativeSource> ListNativeSources(const Lock& lock, const Chains& chains, const Project& project) {
  std::vector<NativeSource> sources = ListNativeSources(lock, chains);
  if (project.native) {
    sources.push_back({project.Label(), DigestOwnSources(project), "", project.Label(), &*project.native,
                       &project.manifest["native"]});
  }
  return sources;
}

Result<std::vector<const Artifact*>> SelectArtifacts(std::span<const NativeSource> sources, const abi::Target& target) {
  std::vector<const Artifact*> artifacts;
  for (const NativeSource& source : sources) artifacts.push_back(AUG_TRY(SelectFor(source, target)));
  AUG_TRY(CheckComponents(sources, artifacts));
  return artifacts;
}

Result<std::vector<Path>> StoreArtifacts(std::span<const NativeSource> sources, const Settings& settings,
                                         const Path& root, const InstallOptions& options) {
  std::vector<WantedArtifact> wanted;
  std::set<std::pair<std::string, std::string>> seen;
  for (const NativeSource& source : sources) {
    const Artifact* artifact = AUG_TRY(SelectFor(source, TargetOf(options)));
    if (seen.emplace(source.label, artifact->sha256).second) wanted.push_back({source.label, artifact});
  }

  std::vector<Path> folders;
  if (wanted.empty()) return folders;
  for (StoreEntry& entry : AUG_TRY(Store(settings, root, options.offline).Ensure(wanted))) {
    folders.push_back(std::move(entry.folder));
  }
  return folders;
}

}  // namespace august::pkg
