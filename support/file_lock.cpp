#include "support/file_lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "support/events.h"
#include "support/interrupt.h"

namespace august {

Result<std::optional<FileLock>> FileLock::TryAcquire(const Path& path, Mode mode) {
  AUG_TRY(CreateDirectories(path.parent_path()));
  // NFS grants an exclusive lock only on a file that is open for writing.
  File file = AUG_TRY(File::Open(path, IsDirectory(path) ? O_RDONLY : O_RDWR | O_CREAT));
  if (flock(file.descriptor(), LOCK_NB | (mode == Mode::kShared ? LOCK_SH : LOCK_EX)) == 0) {
    return FileLock(std::move(file));
  }
  int reason = errno;
  if (reason == EWOULDBLOCK || reason == EINTR) return std::nullopt;
  Error error = FileError("lock", path, reason);
  if (reason == ENOLCK || reason == ENOSYS || reason == EOPNOTSUPP) {
    error.helps.emplace_back("this file system does not support locks; enable them, or use a folder on a local disk");
  }
  return error;
}

Result<FileLock> FileLock::Acquire(const Path& path, Mode mode, std::string_view what) {
  constexpr unsigned kPauseMicroseconds = 10'000;
  constexpr unsigned kQuietAttempts = 100;
  for (unsigned attempt = 0;; ++attempt) {
    if (std::optional<FileLock> lock = AUG_TRY(TryAcquire(path, mode))) return std::move(*lock);
    AUG_TRY(CheckInterrupt());
    if (attempt == kQuietAttempts) ReportStatus("Waiting", fmt::format("for {}", what));
    usleep(kPauseMicroseconds);
  }
}

}  // namespace august
