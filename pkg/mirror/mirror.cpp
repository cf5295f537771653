#include "pkg/mirror/mirror.h"

#include <fmt/core.h>

#include <set>

#include "pkg/fetch/protocol.h"
#include "pkg/install/locked.h"
#include "pkg/install/stale_lock.h"
#include "pkg/store/store.h"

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
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(file.parent_path(), ".staging-"));
  Path copy = staging.path() / "archive";
  AUG_TRY(CopyFile(archive, copy));
  if (!HasDigest(copy, wanted.artifact->sha256)) AUG_TRY(CopyFile(AUG_TRY(store.Repair(wanted)).archive, copy));
  return Rename(copy, file);
}

}  // namespace

Result<MirrorCounts> WriteMirror(const Path& root, const Path& mirror, bool offline) {
  Lock lock = AUG_TRY(ReadLockAndWarnIfStale(root));
  Settings settings = AUG_TRY(LoadSettings());
  AUG_TRY(CheckFormat(mirror / kMarker));
  Path archives = mirror / kMirrorArchivesFolder;

  std::set<std::string> digests;
  std::vector<WantedArtifact> missing;
  for (const LockedPackage& package : lock.packages) {
    if (!package.native) continue;
    for (const Artifact& artifact : package.native->artifacts) {
      if (digests.insert(artifact.sha256).second && !HasDigest(archives / artifact.sha256, artifact.sha256)) {
        missing.push_back({fmt::format("{} for {}", package.Label(), artifact.id), &artifact});
      }
    }
  }
  Store store(settings, root, offline);
  std::vector<StoreEntry> entries = AUG_TRY(store.Ensure(missing));
  size_t sources = AUG_TRY(MirrorSources(root, mirror, offline));
  for (size_t index = 0; index < missing.size(); ++index) {
    AUG_TRY(CopyArchive(store, missing[index], entries[index].archive, archives / missing[index].artifact->sha256));
  }
  AUG_TRY(ReplaceFile(mirror / kMarker, Json::Object({{"format", kFormat}}).Pretty()));
  return MirrorCounts{sources, digests.size()};
}

}  // namespace august::pkg
