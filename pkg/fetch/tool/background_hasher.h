// Hashes a run of files on a thread of its own. SHA-256 is slower than inflating, so it must never wait for it.

#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace august::pkg {

class BackgroundHasher {
 public:
  BackgroundHasher();
  BackgroundHasher(const BackgroundHasher&) = delete;
  BackgroundHasher& operator=(const BackgroundHasher&) = delete;
  ~BackgroundHasher();

  /// Copies the data, and waits if the thread is far behind.
  void Add(std::string_view data);
  void EndFile();
  /// The digest of each file, in order.
  std::vector<std::string> Finish();

 private:
  static constexpr size_t kBatchSize = size_t{256} << 10;
  static constexpr size_t kBatchCount = 6;

  /// Small files travel together, as waking a thread costs more than hashing one.
  struct Batch {
    std::string bytes;
    std::vector<size_t> file_ends;
    bool is_last = false;
  };

  Batch& filling() { return batches_[sent_ % kBatchCount]; }
  void Send();
  void Run();

  std::array<Batch, kBatchCount> batches_;
  size_t sent_ = 0;
  size_t hashed_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::string> digests_;
  std::thread thread_;
};

}  // namespace august::pkg
