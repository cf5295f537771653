// Writes and hashes a run of files while the caller inflates the next bytes, which pass through a small ring of
// batches. A second thread hashes. Writing falls to whichever of the two would otherwise wait: that thread on a
// processor with SHA instructions, the caller on one without. A third thread would only take turns with the slowest on
// two cores.

#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "support/digest.h"
#include "support/files.h"

namespace august::pkg {

class MemberWriter {
 public:
  explicit MemberWriter(Path folder);
  MemberWriter(const MemberWriter&) = delete;
  MemberWriter& operator=(const MemberWriter&) = delete;
  ~MemberWriter();

  /// Starts a new file below the folder. Like Add, it fails some time after a write has.
  Result<void> Begin(std::string name, uint64_t size);
  /// Copies the data, and waits if hashing is far behind.
  Result<void> Add(std::string_view data);
  /// The digest of each file, in order.
  Result<std::vector<std::string>> Finish();

 private:
  static constexpr size_t kBatchSize = size_t{256} << 10;
  static constexpr size_t kBatchCount = 6;

  using Lock = std::unique_lock<std::mutex>;

  /// Small files travel together, as waking a thread costs more than hashing one.
  struct Batch {
    /// The bytes between the start of the given file and that of the next. Part 0 continues the batch before.
    std::string_view Part(size_t index) const;

    std::string bytes;
    /// The files that start in it, by offset.
    std::vector<std::pair<size_t, std::string>> starts;
  };

  Batch& filling() { return batches_[sent_ % kBatchCount]; }
  /// Hands over the batch being filled, and returns once at most `backlog` are unfinished.
  Result<void> Send(size_t backlog);
  void Follow();
  /// Writes the next batch, unless there is none or the other thread is writing.
  bool TryWrite(Lock& lock);
  Result<void> Write(const Batch& batch);
  void Hash(const Batch& batch);

  Path folder_;
  std::array<Batch, kBatchCount> batches_;
  std::optional<File> file_;
  std::set<std::string> folders_;
  std::optional<Hasher> hasher_;
  std::vector<std::string> digests_;

  std::mutex mutex_;
  std::condition_variable changed_;
  size_t sent_ = 0;
  size_t written_ = 0;
  size_t hashed_ = 0;
  bool writing_ = false;
  bool ended_ = false;
  std::optional<Error> failure_;

  std::thread follower_;
};

}  // namespace august::pkg
