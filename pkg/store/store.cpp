#include "pkg/store/store.h"

#include <fmt/core.h>

#include <set>

#include "pkg/fetch/address.h"
#include "pkg/fetch/protocol.h"
#include "pkg/manifest/manifest.h"
#include "pkg/store/usage.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

ArchivePromise PromiseOf(const Artifact& artifact) {
  std::set<std::string> required = {artifact.file_manifest, artifact.provenance, artifact.notices};
  required.insert(artifact.libraries.begin(), artifact.libraries.end());
  required.insert(artifact.runtime_files.begin(), artifact.runtime_files.end());
  if (!artifact.closure_manifest.empty()) required.insert(artifact.closure_manifest);
  return {artifact.sha256,        artifact.maximum_download_bytes, artifact.maximum_unpacked_bytes,
          artifact.file_manifest, artifact.file_manifest_sha256,   {required.begin(), required.end()}};
}

}  // namespace

Store::Store(const Settings& settings, Path project, bool offline)
    : settings_(settings), layout_(settings.artifact_cache), project_(std::move(project)), offline_(offline) {}

Result<std::vector<StoreEntry>> Store::Ensure(std::span<const WantedArtifact> wanted) const {
  std::vector<StoreEntry> entries(wanted.size());
  if (wanted.empty()) return entries;
  AUG_TRY(BeginUsingStore(layout_, project_));
  auto find_all = [&] {
    return ParallelFor(wanted.size(), ThreadsForSmallJobs(wanted.size()), [&](size_t index) {
      if (entries[index].folder.empty()) entries[index] = Find(*wanted[index].artifact).value_or(StoreEntry{});
      return Result<void>();
    });
  };
  AUG_TRY(find_all());
  std::vector<WantedArtifact> missing;
  for (size_t index = 0; index < wanted.size(); ++index) {
    if (entries[index].folder.empty()) missing.push_back(wanted[index]);
  }
  if (missing.empty()) return entries;
  AUG_TRY(Fill(missing, /*rehash=*/false));
  AUG_TRY(find_all());
  for (size_t index = 0; index < wanted.size(); ++index) {
    if (entries[index].folder.empty()) entries[index] = AUG_TRY(Open(wanted[index]));
  }
  return entries;
}

Result<StoreEntry> Store::Ensure(const WantedArtifact& wanted) const {
  return std::move(AUG_TRY(Ensure(std::span(&wanted, 1))).front());
}

Result<StoreEntry> Store::Repair(const WantedArtifact& wanted) const {
  AUG_TRY(BeginUsingStore(layout_, project_));
  AUG_TRY(Fill({&wanted, 1}, /*rehash=*/true));
  return Open(wanted);
}

Result<StoreEntry> Store::Add(const WantedArtifact& wanted, const Path& archive) const {
  AUG_TRY(BeginUsingStore(layout_, project_));
  AUG_TRY(Fill({&wanted, 1}, /*rehash=*/true, RealPath(archive)));
  return Open(wanted);
}

bool Store::Has(const Artifact& artifact) const {
  return IsDirectory(FolderOf(artifact).path);
}

std::vector<std::string> Store::ListDamage(const Artifact& artifact) const {
  return pkg::ListDamage(FolderOf(artifact), artifact.sha256);
}

Result<void> Store::Fill(std::span<const WantedArtifact> wanted, bool rehash, const Path& archive) const {
  Error absent = Error("NATIVE_OFFLINE", "some packages are not in the cache")
                     .Help("run `august-pkg install` once while connected");
  Json orders = Json::Array();
  for (const auto& [label, artifact] : wanted) {
    std::vector<std::string> sources = {archive};
    if (archive.empty()) sources = ListArchiveSources(settings_, artifact->url, artifact->sha256, offline_);
    if (sources.empty() && !Has(*artifact)) {
      absent.causes.push_back(fmt::format("the {} artifact of `{}` is not in the store", artifact->id, label));
    }
    orders.Append(Json::Object({{"label", label}, {"sources", sources}, {"promise", PromiseOf(*artifact).ToJson()}}));
  }
  if (!absent.causes.empty()) return absent;

  AUG_TRY(
      RunNetworkJob("store", settings_,
                    Json::Object({{"orders", std::move(orders)}, {"rehash", rehash}, {"given", !archive.empty()}})));
  return {};
}

std::optional<StoreEntry> Store::Find(const Artifact& artifact) const {
  EntryFolder entry = FolderOf(artifact);
  std::optional<Members> members = FindEntry(entry, PromiseOf(artifact));
  if (!members) return std::nullopt;
  return StoreEntry{entry.files(), entry.archive(), std::move(*members)};
}

Result<StoreEntry> Store::Open(const WantedArtifact& wanted) const {
  if (std::optional<StoreEntry> entry = Find(*wanted.artifact)) return std::move(*entry);
  return Error("NATIVE_INTEGRITY", fmt::format("the stored artifact of `{}` changed while in use", wanted.label))
      .At(FolderOf(*wanted.artifact).path)
      .Help("run the command again");
}

EntryFolder Store::FolderOf(const Artifact& artifact) const {
  return {layout_.entries() / artifact.sha256};
}

}  // namespace august::pkg
