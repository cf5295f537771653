#include "pkg/store/usage.h"

#include <mutex>

#include "support/digest.h"
#include "support/file_lock.h"

namespace august::pkg {

Result<void> BeginUsingStore(const StoreLayout& store, const Path& project) {
  static std::mutex mutex;
  static std::optional<FileLock> held;
  std::lock_guard guard(mutex);
  if (!held) {
    Result<FileLock> lock = FileLock::Acquire(store.in_use(), FileLock::Mode::kShared, "`cache prune` to finish");
    if (!lock) return lock.error().code == "IO" ? Result<void>() : lock.TakeError();
    held = lock.Take();
  }

  Path record = store.projects() / Sha256(project.native());
  if (!project.empty() && !Exists(record)) static_cast<void>(ReplaceFile(record, project.native()));
  return {};
}

Result<std::vector<StoreUser>> ListStoreUsers(const StoreLayout& store) {
  std::vector<StoreUser> users;
  if (!IsDirectory(store.projects())) return users;

  for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(store.projects()))) {
    if (!IsSha256(entry.name)) continue;
    Path record = store.projects() / entry.name;
    Result<std::string> project = ReadFile(record);
    users.push_back({record, project ? std::optional<Path>(*project) : std::nullopt});
  }
  return users;
}

}  // namespace august::pkg
