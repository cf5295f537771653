#include "pkg/mirror/mirror.h"

#include <fmt/core.h>

#include <set>

#include "pkg/fetch/address.h"
#include "pkg/install/artifacts.h"
#include "pkg/install/current_lock.h"
#include "pkg/install/locked.h"
#include "pkg/project/workspace.h"
#include "pkg/store/store.h"
#include "support/staging.h"

namespace august::pkg {
namespace {

constexpr int kFormat = 1;
constexpr char kMarker[] = "mirror.json";

Result<void> CheckFormat(const Path& marker) {
  if (!Exists(marker)) return {};
  Json json = AUG_TRY(ParseJson(AUG_TRY(ReadFile(marker)), "PACKAGE_MIRROR", marker));
  if (json["format"].integer() == kFormat) return {};
  return Error("PACKAGE_MIRROR", fmt::format("the mirror has format {}, and this version writes format {}",
                                             json["format"].Compact(), kFormat))
      .At(marker)
      .Help("upgrade august-pkg, or write to another folder");
}

Result<void> CopyArchive(const Store& store, const WantedArtifact& wanted, const Path& archive, const Path& file) {
  Staging staging = AUG_TRY(Staging::Create(file.parent_path()));
  Path copy = staging.path() / "archive";
  AUG_TRY(CopyFile(archive, copy));
  if (!HasDigest(copy, wanted.artifact->sha256)) AUG_TRY(CopyFile(AUG_TRY(store.Repair(wanted)).archive, copy));
  return Rename(copy, file);
}

Result<void> CopyTarball(const Settings& settings, const Tarball& tarball, const Path& archives, bool offline) {
  if (HasDigest(archives / tarball.sha256, tarball.sha256)) return {};
  Result<Path> cached = CacheTarball(settings, tarball, offline);
  if (!cached) return cached.TakeError().Context(fmt::format("cannot mirror `{}`", WithoutSecrets(tarball.url)));

  TemporaryDirectory folder = AUG_TRY(TemporaryDirectory::Create(archives, ".staging-"));
  AUG_TRY(CopyFile(*cached, folder.path() / "tarball"));
  return Rename(folder.path() / "tarball", archives / tarball.sha256);
}

}  // namespace

Result<MirrorCounts> WriteMirror(const Path& root, std::span<const Tarball> tarballs, const Path& mirror,
                                 const InstallOptions& options) {
  AUG_TRY(CheckFormat(mirror / kMarker));
  Lock lock = AUG_TRY(ReadCurrentLock(LockRootOf(root), options));
  Project project = FindProject(root) ? AUG_TRY(LoadProject(root)) : Project();
  Settings settings = AUG_TRY(LoadSettings());
  Path archives = mirror / kMirrorArchivesFolder;

  std::set<std::string> digests;
  std::vector<WantedArtifact> missing;
  for (const NativeSource& source : ListNativeSources(lock, Chains(lock, ""), project)) {
    for (const Artifact& artifact : source.native->artifacts) {
      if (digests.insert(artifact.sha256).second && !HasDigest(archives / artifact.sha256, artifact.sha256)) {
        missing.push_back({fmt::format("{} for {}", source.label, artifact.id), &artifact});
      }
    }
  }

  Store store(settings, root, options.offline);
  std::vector<StoreEntry> entries = AUG_TRY(store.Ensure(missing));
  size_t sources = AUG_TRY(MirrorSources(root, mirror, options.offline));
  for (size_t index = 0; index < missing.size(); ++index) {
    AUG_TRY(CopyArchive(store, missing[index], entries[index].archive, archives / missing[index].artifact->sha256));
  }
  for (const Tarball& tarball : tarballs) AUG_TRY(CopyTarball(settings, tarball, archives, options.offline));

  AUG_TRY(ReplaceFile(mirror / kMarker, Json::Object({{"format", kFormat}}).Pretty()));
  return MirrorCounts{sources, digests.size()};
}

}  // namespace august::pkg
