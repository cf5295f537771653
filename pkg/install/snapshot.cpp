#include "pkg/install/snapshot.h"

#include <unistd.h>

#include <atomic>
#include <set>

#include "pkg/install/writer_lock.h"
#include "support/digest.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

Result<bool> IsIntact(const Graph& graph, const Path& folder) {
  std::atomic<bool> intact = IsDirectory(folder);
  AUG_TRY(ParallelFor(intact ? graph.trees.size() : 0, ThreadsForSmallJobs(graph.trees.size()), [&](size_t index) {
    Result<SourceTree> installed = ReadUnpackedFolder(folder / graph.lock.packages[index].key);
    if (!installed || !installed->links.empty() || installed->files != graph.trees[index].files) intact = false;
    return Result<void>();
  }));
  return intact.load();
}

}  // namespace

Result<void> WritePackages(const Graph& graph, const Path& folder) {
  AUG_TRY(CreateDirectories(folder));
  return ParallelFor(graph.trees.size(), ThreadsForSmallJobs(graph.trees.size()), [&](size_t index) {
    return WriteFolder(graph.trees[index], folder / graph.lock.packages[index].key);
  });
}

Result<bool> InstallSnapshot(const Path& root, const Graph& graph) {
  Path installed = root / kInstalledFolder;
  Path folder = installed / graph.lock.PackagesFolder();
  if (graph.trees.empty() || AUG_TRY(IsIntact(graph, folder))) return false;
  // Staging lies inside `.aug-packages`, which may be a mount of its own.
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(installed, kStagingPrefix));
  AUG_TRY(WritePackages(graph, staging.path() / "new"));
  AUG_TRY(CreateDirectories(folder.parent_path()));
  if (Exists(folder)) AUG_TRY(Rename(folder, staging.path() / "damaged"));
  AUG_TRY(Rename(staging.path() / "new", folder));
  return true;
}

void RemoveOtherSnapshots(const Path& root, const Lock* lock) {
  Path installed = root / kInstalledFolder;
  bool in_use = lock != nullptr && !lock->packages.empty();
  // What cannot be removed now only takes space until the next install.
  if (!in_use || !lock->generation.empty()) static_cast<void>(RemoveTree(installed / "packages"));
  if (Result<std::vector<DirectoryEntry>> entries = ListDirectory(installed / "snapshots")) {
    for (const DirectoryEntry& entry : *entries) {
      if (!IsSha256(entry.name) || (in_use && entry.name == lock->generation)) continue;
      static_cast<void>(RemoveTree(installed / "snapshots" / entry.name));
    }
  }
  if (in_use) return;
  rmdir((installed / "snapshots").c_str());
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
