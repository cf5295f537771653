// One libcurl multi handle on a thread of its own, so that all downloads share connections and the parsed authorities.
// Each download is plain blocking code on another thread, which hashes the bytes as they reach the disk.

#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "support/files.h"

namespace august::pkg {

/// One GET. Redirects are not followed, and the body is not decoded.
struct HttpRequest {
  std::string url;
  std::vector<std::string> headers;
  /// Receives the body of a successful answer, and already holds `offset` bytes of it.
  File* file = nullptr;
  uint64_t offset = 0;
  /// On the size of the file.
  uint64_t limit = 0;
  std::chrono::seconds idle_timeout{};
  /// Take no connection that is already open. One of HTTP/2 outlives its transfers, even if it has gone silent.
  bool reconnects = false;
};

struct HttpAnswer {
  /// Whether the status says that the body is the file, or a part of it.
  bool succeeded() const { return status == 200 || status == 203 || status == 206; }

  enum class Outcome : uint8_t {
    /// `status` says the rest.
    kAnswered,
    /// The connection failed, stalled or ended early.
    kBroken,
    kUntrusted,
    kTooLarge,
    /// A 206 that does not continue the file.
    kWrongRange,
  };

  Outcome outcome = Outcome::kAnswered;
  long status = 0;
  /// Why it is broken or untrusted.
  std::string reason;
  /// The `Location` header, which may be relative.
  std::string location;
  int64_t retry_after_seconds = 0;
  /// Whether the server said how large the whole file is, and if so, whether this answer stopped short of that.
  bool has_length = false;
  bool is_partial = false;
  /// The size of the file now.
  uint64_t size = 0;
};

class Network {
 public:
  Network() = default;
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  ~Network();

  /// Waits for the answer, calling `on_growth` on this thread with the file's size as it grows.
  /// Fails only if the file cannot be written or the work is cancelled.
  Result<HttpAnswer> Get(const HttpRequest& request, const std::function<void(uint64_t)>& on_growth);

  /// Ends all requests, now and later, with the code `INTERRUPTED`.
  void Cancel() { cancelled_ = true; }
  Result<void> CheckCancelled() const;

 private:
  class Transfer;

  void Run();

  void* multi_ = nullptr;
  std::mutex mutex_;
  std::vector<Transfer*> waiting_;
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> closing_ = false;
  std::thread thread_;
};

}  // namespace august::pkg
