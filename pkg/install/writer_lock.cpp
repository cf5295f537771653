#include "pkg/install/writer_lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <thread>

#include "support/events.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace august::pkg {
namespace {

using namespace std::chrono_literals;

constexpr auto kPatience = 30s;
/// A claim also fails by losing a race, whose winner may sweep our staging away. A real fault repeats.
constexpr int kClaimAttempts = 10;
constexpr size_t kVersionDigit = std::string_view("owner-xxxxxxxx-xxxx-").size();

std::string NewOwnerName() {
  std::string head = RandomSuffix();
  return fmt::format("owner-{}-{}-8000-8000-{}", head.substr(0, 8), head.substr(8), RandomSuffix());
}

bool IsAlive(const Path& owner) {
  std::string name = owner.filename();
  if (name.size() > kVersionDigit && name[kVersionDigit] == '8') {
    // Opened here rather than through FileLock, which would create the file again after its owner had left.
    Result<File> file = File::Open(owner, O_RDONLY);
    return file && flock(file->descriptor(), LOCK_SH | LOCK_NB) != 0;
  }
  Result<std::string> text = ReadFile(owner);
  int64_t process = text ? ParseInteger(Trim(*text)).value_or(0) : 0;
  return process > 0 && (kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM);
}

/// The name of the folder's owner; empty if it has none. Dead ones are cleared away: removing an owner's own file can
/// never remove a later owner's, and a rename replaces the emptied folder.
Result<std::string> FindLiveOwner(const Path& folder) {
  Result<std::vector<DirectoryEntry>> owners = ListDirectory(folder);
  if (!owners) return Exists(folder) ? "unknown" : "";

  for (const DirectoryEntry& owner : *owners) {
    if (IsAlive(folder / owner.name)) return owner.name;
    AUG_TRY(RemoveTree(folder / owner.name));
  }
  return "";
}

}  // namespace

Result<void> WriterLock::Claim(const Path& folder) {
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(folder.parent_path(), kStagingPrefix));
  std::string name = NewOwnerName();
  AUG_TRY(WriteFile(staging.path() / name, std::to_string(getpid())));
  alive_ = AUG_TRY(FileLock::TryAcquire(staging.path() / name, FileLock::Mode::kExclusive));
  AUG_TRY(staging.Publish(folder));
  if (!Exists(folder / name)) return FileError("write", folder / name, ENOENT);
  owner_ = folder / name;
  return {};
}

Result<WriterLock> WriterLock::Acquire(const Path& root) {
  WriterLock lock;
  if (access(root.c_str(), W_OK) != 0) return lock;

  Path folder = root / ".aug-install.lock";
  auto start = std::chrono::steady_clock::now();
  auto owned_since = start;
  bool announced = false;
  std::string last_owner;
  for (int failures = 0;;) {
    if (std::string owner = AUG_TRY(FindLiveOwner(folder)); !owner.empty()) {
      // A queue that moves is worth waiting in, however long it is.
      if (std::exchange(last_owner, owner) != owner) owned_since = std::chrono::steady_clock::now();
      failures = 0;
    } else if (Result<void> claimed = lock.Claim(folder)) {
      return lock;
    } else if (++failures == kClaimAttempts) {
      return claimed.TakeError();
    }

    auto now = std::chrono::steady_clock::now();
    if (now - owned_since > kPatience) {
      return Error("PACKAGE_LOCK", "another install is still running in this project")
          .At(folder)
          .Help("wait for it to finish; if there is none, remove that folder");
    }
    if (now - start > 1s && !std::exchange(announced, true))
      ReportStatus("Waiting", "for another install in this project");
    std::this_thread::sleep_for(10ms);
    AUG_TRY(CheckInterrupt());
  }
}

void WriterLock::Release() {
  if (owner_.empty()) return;
  unlink(owner_.c_str());
  rmdir(owner_.parent_path().c_str());
  owner_.clear();
  alive_.reset();
}

void RemoveStaging(const Path& folder) {
  Result<std::vector<DirectoryEntry>> entries = ListDirectory(folder);
  if (!entries) return;
  for (const DirectoryEntry& entry : *entries) {
    if (entry.name.starts_with(kStagingPrefix)) static_cast<void>(RemoveTree(folder / entry.name));
  }
}

}  // namespace august::pkg
