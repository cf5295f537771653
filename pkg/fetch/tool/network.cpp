#include "pkg/fetch/tool/network.h"

#include <curl/curl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <optional>

#include "pkg/fetch/trust.h"
#include "support/interrupt.h"

namespace august::pkg {
namespace {

using Clock = std::chrono::steady_clock;
using Outcome = HttpAnswer::Outcome;

constexpr int kPollMilliseconds = 50;
constexpr long kReceiveBufferSize = 256L << 10;
/// The waiting thread is woken after this many bytes, or this long.
constexpr uint64_t kGrowthStep = uint64_t{512} << 10;
constexpr std::chrono::milliseconds kGrowthPause{100};

}  // namespace

/// Only the network thread touches it between Start and End, apart from what the mutex guards.
class Network::Transfer {
 public:
  explicit Transfer(const HttpRequest& request) : request_(request), size_(request.offset) {
    for (const std::string& header : request.headers) headers_ = curl_slist_append(headers_, header.c_str());
    if (request.offset > 0)
      headers_ = curl_slist_append(headers_, fmt::format("Range: bytes={}-", request.offset).c_str());
    static const Path kAuthorities = FindAuthorities();
    if (!kAuthorities.empty()) curl_easy_setopt(handle_, CURLOPT_CAINFO, kAuthorities.c_str());
    if (!kAuthorities.empty()) curl_easy_setopt(handle_, CURLOPT_PROXY_CAINFO, kAuthorities.c_str());
    // With a folder of certificates as well, libcurl would parse the bundle again for each connection.
    curl_easy_setopt(handle_, CURLOPT_CAPATH, nullptr);
    curl_easy_setopt(handle_, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(handle_, CURLOPT_PROTOCOLS_STR, "https,http");
    curl_easy_setopt(handle_, CURLOPT_HTTPHEADER, headers_);
    curl_easy_setopt(handle_, CURLOPT_USERAGENT, "august-pkg");
    curl_easy_setopt(handle_, CURLOPT_HTTP_CONTENT_DECODING, 0L);
    curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle_, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(handle_, CURLOPT_BUFFERSIZE, kReceiveBufferSize);
    curl_easy_setopt(handle_, CURLOPT_ERRORBUFFER, message_.data());
    curl_easy_setopt(handle_, CURLOPT_WRITEDATA, this);
    curl_easy_setopt(
        handle_, CURLOPT_WRITEFUNCTION, +[](char* data, size_t, size_t size, void* self) -> size_t {
          return static_cast<Transfer*>(self)->Receive({data, size}) ? size : CURL_WRITEFUNC_ERROR;
        });
  }
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer() {
    curl_easy_cleanup(handle_);
    curl_slist_free_all(headers_);
  }

  CURL* handle() const { return handle_; }
  bool IsStuck() const { return write_error_ || Clock::now() - active_at_ > request_.idle_timeout; }

  /// Writes what has come. libcurl hands it over in pieces so small that a write for each would double the cost.
  void Flush() {
    if (unwritten_.empty()) return;
    if (Result<void> written = request_.file->Write(unwritten_); !written) {
      write_error_ = written.TakeError();
      refused_ = true;
    } else {
      std::lock_guard guard(mutex_);
      size_ += unwritten_.size();
      if (size_ >= seen_ + kGrowthStep) changed_.notify_one();
    }
    unwritten_.clear();
  }

  /// Wakes the waiting thread, which then destroys the transfer.
  void End(CURLcode code) {
    Flush();
    curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &answer_.status);
    char* redirect = nullptr;
    curl_easy_getinfo(handle_, CURLINFO_REDIRECT_URL, &redirect);
    if (redirect != nullptr) answer_.redirect = redirect;
    curl_off_t seconds = 0;
    curl_easy_getinfo(handle_, CURLINFO_RETRY_AFTER, &seconds);
    answer_.retry_after_seconds = seconds;
    if (code == CURLE_OK && !began_) BeginBody();
    if (code != CURLE_OK && !refused_) Explain(code);
    std::lock_guard guard(mutex_);
    answer_.size = size_;
    ended_ = true;
    changed_.notify_one();
  }

  Result<HttpAnswer> Wait(const std::function<void(uint64_t)>& on_growth) {
    std::unique_lock lock(mutex_);
    while (!ended_) {
      changed_.wait_for(lock, kGrowthPause, [&] { return ended_ || size_ >= seen_ + kGrowthStep; });
      uint64_t size = seen_ = size_;
      lock.unlock();
      on_growth(size);
      lock.lock();
    }
    if (write_error_) return *write_error_;
    return answer_;
  }

 private:
  static constexpr size_t kIgnoredBodyLimit = size_t{64} << 10;

  bool Receive(std::string_view data) {
    active_at_ = Clock::now();
    if (!began_) BeginBody();
    if (!keeps_body_) {
      // Reading a short error page to its end keeps the connection usable.
      ignored_ += data.size();
      refused_ = refused_ || ignored_ > kIgnoredBodyLimit;
    } else if (size_ + unwritten_.size() + data.size() > request_.limit) {
      Refuse(Outcome::kTooLarge);
    } else if (!refused_ && unwritten_.append(data).size() >= kReceiveBufferSize) {
      Flush();
    }
    return !refused_;
  }

  /// Decides, from the head of the answer, where its body belongs.
  void BeginBody() {
    began_ = true;
    curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &answer_.status);
    if (answer_.status != 200 && answer_.status != 206) return;
    if (answer_.status == 206 && !ContinuesFile()) return Refuse(Outcome::kWrongRange);
    std::lock_guard guard(mutex_);
    if (answer_.status == 200 && size_ > 0) {
      if (ftruncate(request_.file->descriptor(), 0) != 0)
        write_error_ = FileError("empty", request_.file->path(), errno);
      size_ = 0;
    }
    curl_off_t length = -1;
    curl_easy_getinfo(handle_, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
    answer_.has_length = length >= 0;
    if (answer_.has_length && static_cast<uint64_t>(length) > request_.limit - size_) {
      answer_.reason = fmt::format("the server offers {} bytes", size_ + static_cast<uint64_t>(length));
      return Refuse(Outcome::kTooLarge);
    }
    keeps_body_ = true;
  }

  bool ContinuesFile() const {
    curl_header* range = nullptr;
    return curl_easy_header(handle_, "Content-Range", 0, CURLH_HEADER, -1, &range) == CURLHE_OK &&
           std::string_view(range->value).starts_with(fmt::format("bytes {}-", request_.offset));
  }

  void Refuse(Outcome outcome) {
    answer_.outcome = outcome;
    refused_ = true;
  }

  void Explain(CURLcode code) {
    bool untrusted = code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CACERT_BADFILE;
    answer_.outcome = untrusted ? Outcome::kUntrusted : Outcome::kBroken;
    std::string_view message = message_.data();
    // A message that quotes a proxy's address would show its password.
    answer_.reason =
        message.empty() || message.find('@') != std::string_view::npos ? curl_easy_strerror(code) : message;
    if (code == CURLE_OPERATION_TIMEDOUT)
      answer_.reason = fmt::format("nothing came for {} s", request_.idle_timeout.count());
  }

  const HttpRequest& request_;
  CURL* handle_ = curl_easy_init();
  curl_slist* headers_ = nullptr;
  std::array<char, CURL_ERROR_SIZE> message_{};
  Clock::time_point active_at_ = Clock::now();
  bool began_ = false;
  bool keeps_body_ = false;
  /// We ended the transfer ourselves, so libcurl's code says nothing.
  bool refused_ = false;
  size_t ignored_ = 0;
  std::string unwritten_;
  HttpAnswer answer_;
  std::optional<Error> write_error_;

  std::mutex mutex_;
  std::condition_variable changed_;
  uint64_t size_;
  uint64_t seen_ = 0;
  bool ended_ = false;
};

Network::~Network() {
  if (multi_ == nullptr) return;
  closing_ = true;
  curl_multi_wakeup(multi_);
  thread_.join();
  curl_multi_cleanup(multi_);
}

Result<void> Network::CheckCancelled() const {
  if (cancelled_) return Error("INTERRUPTED", "stopped after another failure");
  return CheckInterrupt();
}

Result<HttpAnswer> Network::Get(const HttpRequest& request, const std::function<void(uint64_t)>& on_growth) {
  std::unique_lock lock(mutex_);
  if (multi_ == nullptr) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
    multi_ = curl_multi_init();
    thread_ = std::thread([this] { Run(); });
  }
  Transfer transfer(request);
  waiting_.push_back(&transfer);
  lock.unlock();
  curl_multi_wakeup(multi_);
  Result<HttpAnswer> answer = transfer.Wait(on_growth);
  AUG_TRY(CheckCancelled());
  return answer;
}

void Network::Run() {
  std::vector<Transfer*> running;
  auto end = [&](Transfer* transfer, CURLcode code) {
    curl_multi_remove_handle(multi_, transfer->handle());
    std::erase(running, transfer);
    transfer->End(code);
  };
  while (!closing_) {
    {
      std::lock_guard guard(mutex_);
      for (Transfer* transfer : std::exchange(waiting_, {})) {
        curl_multi_add_handle(multi_, transfer->handle());
        running.push_back(transfer);
      }
    }
    int count = 0;
    curl_multi_perform(multi_, &count);
    while (CURLMsg* message = curl_multi_info_read(multi_, &count)) {
      end(*std::ranges::find(running, message->easy_handle, &Transfer::handle), message->data.result);
    }
    for (Transfer* transfer : std::vector(running)) {
      transfer->Flush();
      if (cancelled_ || Interrupted() || transfer->IsStuck()) end(transfer, CURLE_OPERATION_TIMEDOUT);
    }
    curl_multi_poll(multi_, nullptr, 0, kPollMilliseconds, nullptr);
  }
}

}  // namespace august::pkg
