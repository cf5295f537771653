#include "pkg/install/snapshot.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <set>

#include "pkg/install/writer_lock.h"
#include "pkg/sources/spares.h"
#include "support/digest.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

constexpr char kIgnoreFile[] = ".gitignore";

Result<bool> IsIntact(const Graph& graph, const Path& folder) {
  std::atomic<bool> intact = IsDirectory(folder);
  AUG_TRY(ParallelFor(intact ? graph.trees.size() : 0, ThreadsForSmallJobs(graph.trees.size()), [&](size_t index) {
    Result<SourceTree> installed = ReadUnpackedFolder(folder / graph.lock.packages[index].key);
    if (!installed || !installed->links.empty() || installed->files != graph.trees[index].files) intact = false;
    return Result<void>();
  }));
  return intact.load();
}

/// False only if another process is in the way. Where folders cannot be locked, nobody holds one.
bool TryLock(const File& folder, int mode) {
  return flock(folder.descriptor(), mode | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

/// What cannot be removed now only takes space until the next install.
void RemoveUnlessHeld(const Path& snapshot, const Path& packages) {
  Result<File> folder = File::Open(packages, O_RDONLY | O_DIRECTORY);
  if (!folder || TryLock(*folder, LOCK_EX)) static_cast<void>(RemoveTree(snapshot));
}

}  // namespace

Result<void> WritePackages(const Graph& graph, const Path& folder, const Path& source_cache) {
  AUG_TRY(CreateDirectories(folder));
  std::optional<Spares> spares = source_cache.empty() ? std::nullopt : Spares::Open(source_cache, folder);

  return ParallelFor(graph.trees.size(), ThreadsForSmallJobs(graph.trees.size()), [&](size_t index) {
    const LockedPackage& package = graph.lock.packages[index];
    return spares ? spares->WritePackage(graph.trees[index], package.digest, package.key)
                  : WriteFolder(graph.trees[index], folder / package.key);
  });
}

Result<void> KeepOutOfGit(const Path& root) {
  Path file = root / kInstalledFolder / kIgnoreFile;
  Result<std::string> present = ReadFile(file);
  return present && !present->empty() ? Result<void>() : WriteFile(file, "*\n");
}

Result<bool> InstallSnapshot(const Path& root, const Graph& graph, const Path& source_cache) {
  Path installed = root / kInstalledFolder;
  Path folder = installed / graph.lock.PackagesFolder();
  if (graph.trees.empty()) return false;

  // A project that cannot be written to may still be installed.
  Result<void> ignored = KeepOutOfGit(root);
  if (AUG_TRY(IsIntact(graph, folder))) return false;
  AUG_TRY(ignored);

  // Staging lies inside `.aug-packages`, which may be a mount of its own.
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(installed, kStagingPrefix));
  AUG_TRY(WritePackages(graph, staging.path(), source_cache));

  AUG_TRY(CreateDirectories(folder.parent_path()));
  AUG_TRY(RemoveTree(folder));
  AUG_TRY(staging.Publish(folder));
  return true;
}

std::shared_ptr<File> HoldSnapshot(const Path& root, const Lock& lock) {
  Path packages = root / kInstalledFolder / lock.PackagesFolder();
  Result<File> folder = File::Open(packages, O_RDONLY | O_DIRECTORY);
  if (!folder || !TryLock(*folder, LOCK_SH) || !Exists(packages)) return nullptr;
  return std::make_shared<File>(folder.Take());
}

void RemoveOtherSnapshots(const Path& root, const Lock* lock) {
  Path installed = root / kInstalledFolder;
  bool in_use = lock != nullptr && !lock->packages.empty();
  if (!in_use || !lock->generation.empty()) RemoveUnlessHeld(installed / "packages", installed / "packages");
  if (Result<std::vector<DirectoryEntry>> entries = ListDirectory(installed / "snapshots")) {
    for (const DirectoryEntry& entry : *entries) {
      if (!IsSha256(entry.name) || (in_use && entry.name == lock->generation)) continue;
      RemoveUnlessHeld(installed / "snapshots" / entry.name, installed / "snapshots" / entry.name / "packages");
    }
  }
  if (in_use) return;

  rmdir((installed / "snapshots").c_str());
  Result<std::vector<DirectoryEntry>> rest = ListDirectory(installed);
  if (rest && rest->size() == 1) unlink((installed / kIgnoreFile).c_str());
  rmdir(installed.c_str());
}

void WatchSnapshot(const Path& root, const Graph& graph, Stamp& stamp) {
  std::string folder = root / kInstalledFolder / graph.lock.PackagesFolder();
  for (size_t index = 0; index < graph.trees.size(); ++index) {
    std::string top = folder + "/" + graph.lock.packages[index].key + "/";
    std::set<std::string> paths = ListFolders(graph.trees[index]);
    for (const auto& [path, contents] : graph.trees[index].files) paths.insert(path);
    for (const std::string& path : paths) stamp.WatchOutput(top + path);
  }
}

}  // namespace august::pkg
