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
#include "support/text.h"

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
    DescribeRequest();
    ChooseConnection();
    SetCallbacks();
  }
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer() {
    curl_easy_cleanup(handle_);
    curl_slist_free_all(headers_);
  }

  CURL* handle() const { return handle_; }
  /// Until there is a connection, libcurl keeps the time.
  bool IsStuck() const { return write_error_ || (connected_ && Clock::now() - active_at_ > request_.idle_timeout); }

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
    answer_.location = Header("Location");
    curl_off_t seconds = 0;
    curl_easy_getinfo(handle_, CURLINFO_RETRY_AFTER, &seconds);
    answer_.retry_after_seconds = seconds;

    // A redirect or a refusal is all in its head, so whatever became of its page does not matter.
    bool head_suffices = began_ && !answer_.succeeded();
    if (code == CURLE_OK && !began_) BeginBody();
    if (code != CURLE_OK && !refused_ && !head_suffices) Explain(code);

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
  static constexpr size_t kHeadLimit = size_t{1} << 20;

  void DescribeRequest() {
    auto add_header = [&](const std::string& header) { headers_ = curl_slist_append(headers_, header.c_str()); };
    for (const std::string& header : request_.headers) add_header(header);
    if (request_.offset > 0) add_header(fmt::format("Range: bytes={}-", request_.offset));
    // The digest is of the file itself, and a request that says nothing accepts every compression.
    add_header("Accept-Encoding: identity");

    curl_easy_setopt(handle_, CURLOPT_URL, request_.url.c_str());
    curl_easy_setopt(handle_, CURLOPT_PROTOCOLS_STR, "https,http");
    curl_easy_setopt(handle_, CURLOPT_HTTPHEADER, headers_);
    curl_easy_setopt(handle_, CURLOPT_USERAGENT, "august-pkg");
    curl_easy_setopt(handle_, CURLOPT_HTTP_CONTENT_DECODING, 0L);
  }

  void ChooseConnection() {
    // Given a folder of certificates, libcurl parses the bundle again for each connection, so its default one is off.
    static const Authorities kAuthorities = FindAuthorities();
    auto or_null = [](const Path& path) { return path.empty() ? nullptr : path.c_str(); };
    curl_easy_setopt(handle_, CURLOPT_CAINFO, or_null(kAuthorities.bundle));
    curl_easy_setopt(handle_, CURLOPT_PROXY_CAINFO, or_null(kAuthorities.bundle));
    curl_easy_setopt(handle_, CURLOPT_CAPATH, or_null(kAuthorities.folder));
    curl_easy_setopt(handle_, CURLOPT_PROXY_CAPATH, or_null(kAuthorities.folder));

    // libcurl gives each of a host's addresses half of the time that is left, so it must know how much there is.
    curl_easy_setopt(handle_, CURLOPT_CONNECTTIMEOUT, static_cast<long>(request_.idle_timeout.count()));
    curl_easy_setopt(handle_, CURLOPT_FRESH_CONNECT, static_cast<long>(request_.reconnects));
    curl_easy_setopt(handle_, CURLOPT_PROXYAUTH, CURLAUTH_ANY);
    curl_easy_setopt(handle_, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle_, CURLOPT_QUICK_EXIT, 1L);
  }

  void SetCallbacks() {
    auto on_connection = [](void* self, char*, char*, int, int) {
      static_cast<Transfer*>(self)->connected_ = true;
      static_cast<Transfer*>(self)->active_at_ = Clock::now();
      return CURL_PREREQFUNC_OK;
    };
    auto on_header = [](char*, size_t, size_t size, void* self) -> size_t {
      return static_cast<Transfer*>(self)->ReceiveHeader(size) ? size : CURL_WRITEFUNC_ERROR;
    };
    auto on_data = [](char* data, size_t, size_t size, void* self) -> size_t {
      return static_cast<Transfer*>(self)->Receive({data, size}) ? size : CURL_WRITEFUNC_ERROR;
    };

    curl_easy_setopt(handle_, CURLOPT_PREREQFUNCTION, +on_connection);
    curl_easy_setopt(handle_, CURLOPT_PREREQDATA, this);
    curl_easy_setopt(handle_, CURLOPT_HEADERFUNCTION, +on_header);
    curl_easy_setopt(handle_, CURLOPT_HEADERDATA, this);
    curl_easy_setopt(handle_, CURLOPT_WRITEFUNCTION, +on_data);
    curl_easy_setopt(handle_, CURLOPT_WRITEDATA, this);
    curl_easy_setopt(handle_, CURLOPT_BUFFERSIZE, kReceiveBufferSize);
    curl_easy_setopt(handle_, CURLOPT_ERRORBUFFER, message_.data());
  }

  /// Interim answers, such as `102 Processing`, come this way too.
  bool ReceiveHeader(size_t size) {
    active_at_ = Clock::now();
    head_size_ += size;
    if (head_size_ <= kHeadLimit) return true;

    answer_.reason = "its headers pass the limit of " + FormatSize(kHeadLimit);
    Refuse(Outcome::kBroken);
    return false;
  }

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
    if (!answer_.succeeded()) return;
    if (answer_.status == 206) return BeginPart();

    // The whole file comes, even if only the rest was asked for.
    std::lock_guard guard(mutex_);
    if (std::exchange(size_, 0) > 0 && ftruncate(request_.file->descriptor(), 0) != 0) {
      write_error_ = FileError("empty", request_.file->path(), errno);
    }
    curl_off_t length = -1;
    curl_easy_getinfo(handle_, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &length);
    ExpectSize(length);
  }

  /// A part has the header `Content-Range: bytes FIRST-LAST/TOTAL`, where the total may be `*`.
  void BeginPart() {
    std::string range = Header("Content-Range");
    std::string start = fmt::format("bytes {}-", request_.offset);
    if (!range.starts_with(start)) return Refuse(Outcome::kWrongRange);

    std::vector<std::string_view> numbers = Split(std::string_view(range).substr(start.size()), '/');
    int64_t total = ParseInteger(numbers.back()).value_or(-1);
    answer_.is_partial = ParseInteger(numbers.front()).value_or(total) < total - 1;
    ExpectSize(total);
  }

  /// Takes the size of the whole file, which is negative if unknown.
  void ExpectSize(int64_t size) {
    answer_.has_length = size >= 0;
    keeps_body_ = size < 0 || static_cast<uint64_t>(size) <= request_.limit;
    if (keeps_body_) return;

    answer_.reason = fmt::format("the server offers {} bytes", size);
    Refuse(Outcome::kTooLarge);
  }

  std::string Header(const char* name) const {
    curl_header* header = nullptr;
    return curl_easy_header(handle_, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : "";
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
  bool connected_ = false;
  size_t head_size_ = 0;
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
