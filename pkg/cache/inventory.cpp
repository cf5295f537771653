#include "pkg/cache/inventory.h"

#include <chrono>
#include <set>

#include "pkg/graph/loader.h"
#include "pkg/lock/lock.h"
#include "pkg/project/overlay.h"
#include "pkg/store/usage.h"
#include "support/digest.h"
#include "support/file_lock.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// No lock names a repository's cache. It only speeds up the next update, so it is kept while it sees some.
constexpr std::chrono::days kDownloadLifetime{30};

/// Adds the digests that the project names.
Result<void> AddDigests(const Path& project, std::set<std::string>& digests) {
  for (const Path& file : {project / kLockFile, project / kManifestName, OverlayPath(project)}) {
    if (!IsFile(file)) continue;
    std::string text = AUG_TRY(ReadFile(file));
    for (std::string_view piece : Split(text, '"')) {
      if (IsSha256(piece)) digests.emplace(piece);
    }
  }
  return {};
}

std::vector<Path> ChildrenOf(const Path& folder) {
  std::vector<Path> children;
  if (Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder)) {
    for (const DirectoryEntry& entry : *entries) children.push_back(folder / entry.name);
  }
  return children;
}

bool IsRecent(const Path& path) {
  std::error_code status;
  return std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(path, status) <
         kDownloadLifetime;
}

}  // namespace

uint64_t MeasureTree(const Path& path) {
  std::error_code status;
  std::filesystem::file_type type = std::filesystem::symlink_status(path, status).type();
  if (type == std::filesystem::file_type::regular) {
    uint64_t size = std::filesystem::file_size(path, status);
    return status ? 0 : size;
  }
  if (type != std::filesystem::file_type::directory) return 0;
  uint64_t total = 0;
  for (const Path& child : ChildrenOf(path)) total += MeasureTree(child);
  return total;
}

Result<std::vector<CacheItem>> ListCaches(const Settings& settings, const Path& project) {
  StoreLayout store(settings.artifact_cache);
  std::set<std::string> digests;
  AUG_TRY(AddDigests(project, digests));
  for (const StoreUser& user : AUG_TRY(ListStoreUsers(store))) AUG_TRY(AddDigests(user.project, digests));

  std::vector<CacheItem> items;
  auto add = [&](const char* kind, const Path& folder, auto is_in_use) {
    for (const Path& path : ChildrenOf(folder)) items.push_back({kind, path, MeasureTree(path), is_in_use(path)});
  };
  auto is_named = [&](const Path& path) { return digests.contains(path.filename()); };
  add("artifact", store.entries(), is_named);
  add("sources", settings.source_cache / kSourcesFolder, is_named);
  add("download", settings.source_cache / "git-v1", IsRecent);
  add("download", settings.source_cache / "archives-v1", IsRecent);
  add("leftover", store.staging(), [](const Path&) { return false; });
  return items;
}

Result<std::vector<CacheItem>> PruneCaches(const Settings& settings, const Path& project) {
  StoreLayout store(settings.artifact_cache);
  FileLock lock =
      AUG_TRY(FileLock::Acquire(store.in_use(), FileLock::Mode::kExclusive, "the commands that are using the caches"));
  std::vector<CacheItem> items = AUG_TRY(ListCaches(settings, project));
  std::erase_if(items, [](const CacheItem& item) { return item.in_use; });
  for (const CacheItem& item : items) {
    AUG_TRY(CheckInterrupt());
    // Moved aside first, so that a kill leaves nothing half-removed under a name that is trusted.
    Path doomed = item.path.parent_path() / (".pruned-" + RandomSuffix());
    AUG_TRY(Rename(item.path, doomed));
    AUG_TRY(RemoveTree(doomed));
  }
  AUG_TRY(RemoveTree(store.locks()));
  for (const StoreUser& user : AUG_TRY(ListStoreUsers(store))) {
    if (!IsDirectory(user.project)) AUG_TRY(RemoveTree(user.record));
  }
  return items;
}

}  // namespace august::pkg
