// Advisory locks between processes. The system drops a lock when its holder dies, so none is ever stale.

#pragma once

#include <optional>
#include <string_view>

#include "support/files.h"

namespace august {

class FileLock {
 public:
  enum class Mode : uint8_t { kShared, kExclusive };

  /// Locks the file, creating it and its folder. A wait of over a second is reported as "Waiting for WHAT".
  /// A path that names a folder locks that folder, which leaves no file behind but binds only this machine.
  static Result<FileLock> Acquire(const Path& path, Mode mode, std::string_view what);
  /// The same without waiting: empty if another process holds the lock.
  static Result<std::optional<FileLock>> TryAcquire(const Path& path, Mode mode);

 private:
  explicit FileLock(File file) : file_(std::move(file)) {}

  File file_;
};

}  // namespace august
