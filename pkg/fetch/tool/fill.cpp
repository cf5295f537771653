#include "pkg/fetch/tool/fill.h"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "pkg/fetch/tool/unpack.h"
#include "support/events.h"
#include "support/file_lock.h"
#include "support/interrupt.h"
#include "support/parallel.h"

namespace august::pkg {
namespace {

constexpr size_t kShownDamageLimit = 5;

Result<void> MoveOver(const Path& from, const Path& to) {
  if (IsDirectory(to)) AUG_TRY(RemoveTree(to));
  AUG_TRY(CreateDirectories(to.parent_path()));
  return Rename(from, to);
}

/// Mends an entry file by file, so that another process reading it never finds a sound file missing.
Result<void> Mend(const EntryFolder& entry, const EntryFolder& staged, const Members& members) {
  if (Result<std::vector<DirectoryEntry>> present = ListTree(entry.files())) {
    for (const DirectoryEntry& file : *present) {
      if (!members.contains(file.name)) AUG_TRY(RemoveTree(entry.files() / file.name));
    }
  } else {
    AUG_TRY(RemoveTree(entry.files()));
  }
  for (const auto& [path, member] : members) AUG_TRY(MoveOver(staged.files() / path, entry.files() / path));
  AUG_TRY(MoveOver(staged.archive(), entry.archive()));
  return MoveOver(staged.index(), entry.index());
}

class EntryMaker {
 public:
  EntryMaker(Session& session, const Order& order, FillOptions options)
      : session_(session),
        order_(order),
        options_(options),
        store_(session.settings.artifact_cache),
        entry_{store_.entries() / order.promise.sha256},
        staged_{store_.staging() / order.promise.sha256} {}

  Result<void> Run() {
    Result<void> made = LockAndMake();
    if (made) {
      if (!damage_.empty())
        ReportWarning(fmt::format("repaired the stored artifact of `{}`: {}", order_.label, damage_[0]));
      return {};
    }

    Error error = made.TakeError();
    if (error.code == "NATIVE_INTEGRITY" && error.helps.empty()) {
      error.helps.emplace_back(has_archive_ ? kBadArchiveHelp
                                            : "use the very archive whose digest the manifest records");
    }
    if (error.code == "IO" && error.helps.empty()) {
      error.helps.emplace_back(
          "`AUG_NATIVE_ARTIFACT_CACHE` moves the store, which must be writable to take new artifacts");
    }

    if (damage_.empty()) return std::move(error).Context(fmt::format("cannot install `{}`", order_.label));
    Error outer = std::move(error)
                      .Context(fmt::format("cannot repair the stored artifact of `{}`", order_.label))
                      .At(entry_.path);
    damage_.resize(std::min(damage_.size(), kShownDamageLimit));
    outer.causes.insert(outer.causes.begin(), damage_.begin(), damage_.end());
    return outer;
  }

 private:
  Result<void> LockAndMake() {
    const ArchivePromise& promise = order_.promise;
    Result<FileLock> lock = FileLock::Acquire(store_.locks() / promise.sha256, FileLock::Mode::kExclusive,
                                              fmt::format("another process that is fetching `{}`", order_.label));

    bool is_found = FindEntry(entry_, promise).has_value();
    if (IsDirectory(entry_.path) && (options_.rehash || !is_found)) damage_ = ListDamage(entry_, promise.sha256);
    is_sound_ = is_found && damage_.empty();
    if (is_sound_ && !options_.given) return {};
    if (!lock) return lock.TakeError();

    // Whatever is in staging was left by a process that died, since we hold the lock.
    AUG_TRY(RemoveTree(staged_.path));
    Result<void> made = Make();
    static_cast<void>(RemoveTree(staged_.path));
    return made;
  }

  Result<void> Make() {
    AUG_TRY(CreateDirectories(staged_.path));
    AUG_TRY(ObtainArchive());
    has_archive_ = true;
    Members members = AUG_TRY(UnpackArtifact(staged_.archive(), order_.promise, staged_.files()));
    AUG_TRY(WriteFile(staged_.index(), EncodeIndex(members)));

    if (is_sound_) return {};
    if (IsDirectory(entry_.path)) return Mend(entry_, staged_, members);
    AUG_TRY(CreateDirectories(store_.entries()));
    return Rename(staged_.path, entry_.path);
  }

  Result<void> ObtainArchive() {
    WantedFile wanted{order_.label, {entry_.archive()}, order_.promise.download_limit, order_.promise.sha256};
    if (!options_.given && IsFile(entry_.archive()) && Obtain(session_, wanted, staged_.archive())) return {};
    if (order_.sources.empty()) {
      return Error("NATIVE_OFFLINE", "no sound copy of its archive is at hand")
          .Help("run the command again while connected");
    }
    wanted.sources = order_.sources;
    return Obtain(session_, wanted, staged_.archive());
  }

  Session& session_;
  const Order& order_;
  FillOptions options_;
  StoreLayout store_;
  EntryFolder entry_;
  EntryFolder staged_;
  std::vector<std::string> damage_;
  bool is_sound_ = false;
  bool has_archive_ = false;
};

}  // namespace

Result<void> FillStore(Session& session, std::vector<Order> orders, FillOptions options) {
  std::ranges::stable_sort(orders, std::greater(), [](const Order& order) { return order.promise.download_limit; });

  std::mutex mutex;
  Result<void> first_failure;
  static_cast<void>(ParallelFor(orders.size(), session.settings.parallelism, [&](size_t index) -> Result<void> {
    Result<void> made = EntryMaker(session, orders[index], options).Run();
    if (made) return {};
    std::lock_guard guard(mutex);
    if (first_failure) first_failure = Error(made.error());
    session.network.Cancel();
    return made;
  }));
  AUG_TRY(CheckInterrupt());
  return first_failure;
}

}  // namespace august::pkg
