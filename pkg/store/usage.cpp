#include "pkg/store/usage.h"

#include <fmt/core.h>

#include <mutex>

#include "support/file_lock.h"

namespace august::pkg {
namespace {

/// FNV-1a. Starting OpenSSL would cost more than the rest of a warm install.
std::string RecordName(std::string_view project) {
  uint64_t hash = 0xcbf29ce484222325;
  for (char byte : project) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

}  // namespace

Result<void> BeginUsingStore(const StoreLayout& store, const Path& project) {
  static std::mutex mutex;
  static std::optional<FileLock> held;
  std::lock_guard guard(mutex);
  if (!held) {
    Result<FileLock> lock = FileLock::Acquire(store.in_use(), FileLock::Mode::kShared, "`cache prune` to finish");
    if (!lock) return lock.error().code == "IO" ? Result<void>() : lock.TakeError();
    held = lock.Take();
  }
  Path record = store.projects() / RecordName(project.native());
  if (!project.empty() && !Exists(record)) static_cast<void>(ReplaceFile(record, project.native()));
  return {};
}

Result<std::vector<StoreUser>> ListStoreUsers(const StoreLayout& store) {
  std::vector<StoreUser> users;
  if (!IsDirectory(store.projects())) return users;
  for (const DirectoryEntry& entry : AUG_TRY(ListDirectory(store.projects()))) {
    Path record = store.projects() / entry.name;
    Result<std::string> project = ReadFile(record);
    users.push_back({record, project ? *project : ""});
  }
  return users;
}

}  // namespace august::pkg
