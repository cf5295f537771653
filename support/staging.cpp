#include "support/staging.h"

#include <optional>
#include <vector>

namespace august {
namespace {

constexpr char kPrefix[] = ".aug-staging-";
constexpr char kLockName[] = "lock";

/// Another user's leftovers may be out of reach, which is no reason to fail.
void RemoveAbandoned(const Path& parent) {
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(parent);
  if (!entries) return;

  for (const DirectoryEntry& entry : *entries) {
    if (entry.kind != DirectoryEntry::Kind::kDirectory || !entry.name.starts_with(kPrefix)) continue;
    auto lock = FileLock::TryAcquire(parent / entry.name / kLockName, FileLock::Mode::kExclusive);
    if (lock && *lock) static_cast<void>(RemoveTree(parent / entry.name));
  }
}

}  // namespace

Result<Staging> Staging::Create(const Path& parent) {
  RemoveAbandoned(parent);

  // Until it is locked, a new folder looks abandoned too, and another writer may remove it under us.
  while (true) {
    TemporaryDirectory folder = AUG_TRY(TemporaryDirectory::Create(parent, kPrefix));
    Path lock_file = folder.path() / kLockName;
    auto lock = FileLock::TryAcquire(lock_file, FileLock::Mode::kExclusive);
    if (!lock && Exists(folder.path())) return lock.TakeError();
    if (!lock || !*lock || !Exists(lock_file)) continue;

    Staging staging(std::move(folder), std::move(**lock));
    AUG_TRY(CreateDirectories(staging.path()));
    return staging;
  }
}

}  // namespace august
