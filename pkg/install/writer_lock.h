// One writer at a time in a project, by a protocol that the original toolchain follows too: the folder
// `.aug-install.lock`, renamed into place with one file `owner-UUID` that holds the process id.
//
// A process id says little across containers, so our owners also hold a system lock on that file, and mark their UUID
// as version 8 to show it. An owner of ours is dead exactly when that lock is free.

#pragma once

#include <optional>

#include "support/file_lock.h"
#include "support/files.h"

namespace august::pkg {

/// What an install writes goes first under a name that begins like this.
inline constexpr char kStagingPrefix[] = ".aug-install-";

class WriterLock {
 public:
  /// Waits up to 30 seconds for any one live owner, and clears a dead one. Nobody can write to a read-only project, so
  /// there it succeeds with no lock.
  static Result<WriterLock> Acquire(const Path& root);

  WriterLock(WriterLock&& other) noexcept : owner_(std::exchange(other.owner_, {})), alive_(std::move(other.alive_)) {}
  ~WriterLock() { Release(); }

  void Release();

 private:
  WriterLock() = default;
  Result<void> Claim(const Path& folder);

  Path owner_;
  std::optional<FileLock> alive_;
};

/// Removes what killed writers left in a folder. Only for the holder of the lock.
void RemoveStaging(const Path& folder);

}  // namespace august::pkg
