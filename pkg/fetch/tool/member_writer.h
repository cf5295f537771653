// Writes a run of files on one thread and hashes them on another, leaving the caller's free to inflate. Inflating is
// the slowest of the three on a processor with SHA instructions and hashing is on one without, so neither should wait
// for anything else. The bytes pass through a small ring of batches, each of which both threads read.

#pragma once

#include <array>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "support/files.h"

namespace august::pkg {

class MemberWriter {
 public:
  explicit MemberWriter(Path folder);
  MemberWriter(const MemberWriter&) = delete;
  MemberWriter& operator=(const MemberWriter&) = delete;
  ~MemberWriter();

  /// Starts a new file below the folder.
  void Begin(std::string name);
  /// Copies the data, and waits if a thread is far behind. Fails some time after a write has.
  Result<void> Add(std::string_view data);
  /// The digest of each file, in order.
  Result<std::vector<std::string>> Finish();

 private:
  static constexpr size_t kBatchSize = size_t{256} << 10;
  static constexpr size_t kBatchCount = 6;

  /// Small files travel together, as waking a thread costs more than hashing one.
  struct Batch {
    std::string bytes;
    /// The files that start in it, by offset.
    std::vector<std::pair<size_t, std::string>> starts;
  };

  Batch& filling() { return batches_[sent_ % kBatchCount]; }
  Result<void> Send();
  /// Passes the files' names and bytes to the functions until the last batch, counting batches in `done`.
  Result<void> Follow(size_t& done, const std::function<Result<void>(const std::string&)>& begin,
                      const std::function<Result<void>(std::string_view)>& add);
  Result<void> WriteFiles();
  void HashFiles();
  void Join();

  Path folder_;
  std::array<Batch, kBatchCount> batches_;
  std::vector<std::string> digests_;

  std::mutex mutex_;
  std::condition_variable filled_;
  std::condition_variable drained_;
  size_t sent_ = 0;
  size_t written_ = 0;
  size_t hashed_ = 0;
  bool ended_ = false;
  std::optional<Error> failure_;

  std::thread writer_;
  std::thread hasher_;
};

}  // namespace august::pkg
