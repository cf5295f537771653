#include "pkg/cache/inventory.h"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <set>

#include "pkg/cache/needs.h"
#include "pkg/graph/loader.h"
#include "pkg/sources/spares.h"
#include "pkg/store/tarballs.h"
#include "pkg/supply/database.h"
#include "support/events.h"
#include "support/file_lock.h"
#include "support/interrupt.h"
#include "support/scratch.h"
#include "support/text.h"

namespace august::pkg {
namespace {

/// A download only speeds up later work, so it is kept while it sees some.
constexpr std::chrono::days kDownloadLifetime{30};
/// Another container may share `$TMPDIR`, and its processes cannot be seen from here.
constexpr std::chrono::days kScratchLifetime{1};

std::vector<Path> ChildrenOf(const Path& folder) {
  std::vector<Path> children;
  if (Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder)) {
    for (const DirectoryEntry& entry : *entries) children.push_back(folder / entry.name);
  }
  return children;
}

bool ChangedWithin(std::chrono::days span, const Path& path) {
  std::error_code status;
  auto changed = std::filesystem::last_write_time(path, status);
  return !status && std::filesystem::file_time_type::clock::now() - changed < span;
}

bool IsRecent(const Path& path) {
  return ChangedWithin(kDownloadLifetime, path);
}

/// Whether this is a private temporary folder of ours, whose process was killed long ago.
bool IsAbandonedScratch(const Path& path) {
  std::string name = path.filename();
  if (!name.starts_with(kScratchPrefix)) return false;
  std::optional<int64_t> maker = ParseInteger(Split(std::string_view(name).substr(kScratchPrefix.size()), '-').front());

  struct stat status{};
  bool is_ours = maker && lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
  return is_ours && !ChangedWithin(kScratchLifetime, path) && kill(static_cast<pid_t>(*maker), 0) != 0;
}

class Inventory {
 public:
  explicit Inventory(const Needs& needs) : needs_(needs) {}

  std::vector<CacheItem> List(const Settings& settings) {
    StoreLayout store(settings.artifact_cache);
    const Path& sources = settings.source_cache;
    for (const Path& path : Published(store.entries())) Add("artifact", path, IsNeeded(path));
    for (const Path& folder : {sources / kSourcesFolder, SparesFolder(sources)}) {
      for (const Path& path : Published(folder)) Add("sources", path, IsNeeded(path));
    }

    for (const Path& path : Published(sources / "git-v1")) AddRepository(path);
    for (const Path& path : Published(sources / kTarballsFolder))
      Add("download", path, IsNeeded(path) || IsRecent(path));
    for (const char* folder : {"archives-v1", kAdvisoriesFolder}) {
      for (const Path& path : Published(sources / folder)) Add("download", path, IsRecent(path));
    }

    for (const Path& path : ChildrenOf(store.staging())) leftovers_.push_back(path);
    for (const Path& path : ChildrenOf(ScratchFolder())) {
      if (IsAbandonedScratch(path)) leftovers_.push_back(path);
    }
    for (const Path& path : leftovers_) Add("leftover", path, /*in_use=*/false);
    return std::move(items_);
  }

 private:
  void Add(const char* kind, const Path& path, bool in_use) {
    items_.push_back({kind, path, MeasureTree(path), in_use});
  }

  bool IsNeeded(const Path& path) const { return needs_.Includes(path.filename()); }

  /// The folder's entries. Those with a dot-name were being written or removed, and count as leftovers.
  std::vector<Path> Published(const Path& folder) {
    std::vector<Path> published;
    for (const Path& path : ChildrenOf(folder)) {
      (path.filename().native().starts_with('.') ? leftovers_ : published).push_back(path);
    }
    return published;
  }

  /// A repository's folder has a copy of it for each commit, and small files that say which commit a revision last
  /// named. Every update of a followed branch adds a copy, so one is kept only while something names it.
  void AddRepository(const Path& repository) {
    std::vector<Path> commits;
    std::set<std::string> named_lately;
    bool is_recent = false;
    for (const Path& path : Published(repository)) {
      is_recent = is_recent || IsRecent(path);
      if (IsDirectory(path)) {
        commits.push_back(path);
      } else if (Result<std::string> commit = ReadFile(path); commit && IsRecent(path)) {
        named_lately.insert(*commit);
      }
    }

    if (!is_recent) return Add("download", repository, /*in_use=*/false);
    for (const Path& path : commits) {
      Add("download", path, named_lately.contains(path.filename()) || (IsNeeded(path) && IsRecent(path)));
    }
  }

  const Needs& needs_;
  std::vector<CacheItem> items_;
  std::vector<Path> leftovers_;
};

Result<Needs> FindAndExplainNeeds(const Settings& settings, const Path& project) {
  Needs needs = AUG_TRY(FindNeeds(StoreLayout(settings.artifact_cache), project));
  for (const Path& path : needs.unreadable) {
    ReportNote(
        fmt::format("cannot read `{}`, which uses the caches, so every package counts as in use", path.native()));
  }
  return needs;
}

/// A kill must leave nothing half-removed under a name that is trusted.
Result<void> Discard(const Path& path) {
  Path aside = path.parent_path() / (".pruned-" + RandomSuffix());
  bool is_scratch = path.filename().native().starts_with(kScratchPrefix);
  if (!is_scratch && std::rename(path.c_str(), aside.c_str()) == 0) return RemoveTree(aside);

  // A folder in a lower layer of a container's image cannot be renamed. Without its index an entry of the store is not
  // trusted, and a repository that lacks some part is fetched again.
  AUG_TRY(RemoveTree(EntryFolder{path}.index()));
  return RemoveTree(path);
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
  Needs needs = AUG_TRY(FindAndExplainNeeds(settings, project));
  return Inventory(needs).List(settings);
}

Result<std::vector<CacheItem>> PruneCaches(const Settings& settings, const Path& project) {
  StoreLayout store(settings.artifact_cache);
  FileLock lock =
      AUG_TRY(FileLock::Acquire(store.in_use(), FileLock::Mode::kExclusive, "the commands that are using the caches"));

  Needs needs = AUG_TRY(FindAndExplainNeeds(settings, project));
  std::vector<CacheItem> items = Inventory(needs).List(settings);
  std::erase_if(items, [](const CacheItem& item) { return item.in_use; });
  for (const CacheItem& item : items) {
    AUG_TRY(CheckInterrupt());
    AUG_TRY(Discard(item.path));
  }

  AUG_TRY(RemoveTree(store.locks()));
  for (const Path& record : needs.dead_records) AUG_TRY(RemoveTree(record));
  return items;
}

}  // namespace august::pkg
