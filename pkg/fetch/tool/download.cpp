#include "pkg/fetch/tool/download.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "support/digest.h"

namespace august::pkg {
namespace {

using Kind = DownloadFailure::Kind;
using Outcome = HttpAnswer::Outcome;
using std::chrono::milliseconds;

constexpr int kRedirectLimit = 5;
/// Attempts in a row that got no further, and attempts in all.
constexpr int kFruitlessLimit = 4;
constexpr int kAttemptLimit = 20;
constexpr milliseconds kFirstPause{200};
constexpr std::chrono::seconds kRetryAfterLimit{60};
constexpr size_t kPieceSize = size_t{128} << 10;

constexpr char kReplacedHelp[] =
    "a proxy may have answered with a login page; if not, the file was replaced, so tell its author";

bool IsAmong(long status, std::initializer_list<long> statuses) {
  return std::ranges::find(statuses, status) != statuses.end();
}

class Downloader {
 public:
  Downloader(Network& network, const DownloadOrder& order) : network_(network), order_(order) {}

  Result<void> Run(const Path& file) {
    file_ = AUG_TRY(File::Open(file, O_RDWR | O_CREAT | O_TRUNC | O_APPEND));

    uint64_t furthest = 0;
    for (int attempt = 1, fruitless = 0;; ++attempt) {
      std::optional<Setback> setback = AUG_TRY(Attempt());
      if (!setback) return file_.Close();

      fruitless = size_ > furthest ? 0 : fruitless + 1;
      furthest = std::max(furthest, size_);
      if (fruitless == kFruitlessLimit || attempt == kAttemptLimit) {
        return std::move(setback->error).Cause(fmt::format("gave up after {} attempts", attempt));
      }

      milliseconds pause = std::max<milliseconds>(kFirstPause * (1 << std::max(fruitless - 1, 0)), setback->pause);
      ReportWarning(fmt::format("`{}`: {}; trying again in {:g} s", order_.url.shown, setback->reason,
                                std::chrono::duration<double>(pause).count()));
      AUG_TRY(Sleep(pause));
    }
  }

  /// What the last attempt's failure says of the server.
  Kind failure_kind() const { return kind_; }

 private:
  /// A failure that another attempt may not meet.
  struct Setback {
    std::string reason;
    Error error;
    milliseconds pause{};
  };
  /// Empty once the file is whole.
  using Verdict = Result<std::optional<Setback>>;

  Verdict Attempt() {
    kind_ = Kind::kOther;
    bool resumed = size_ > 0;
    HttpAnswer answer = AUG_TRY(AskForTheRest());
    reconnects_ = answer.outcome == Outcome::kBroken;

    if (answer.outcome == Outcome::kUntrusted) {
      kind_ = Kind::kSilent;
      return Failure(answer.reason)
          .Help("if a company's own authority signs this traffic, name its certificate in `SSL_CERT_FILE`");
    }
    if (answer.outcome == Outcome::kTooLarge) {
      kind_ = Kind::kWrongBytes;
      Error error = TooLargeError(order_.url.shown, order_.limit).Help(kReplacedHelp);
      if (!answer.reason.empty()) error.causes.push_back(answer.reason);
      return error;
    }
    if (answer.outcome == Outcome::kBroken) {
      kind_ = Kind::kSilent;
      return Retry(answer.reason);
    }
    if (answer.outcome == Outcome::kWrongRange || (resumed && answer.status == 416)) {
      AUG_TRY(StartOver());
      return Retry("the server cannot resume the download");
    }

    if (!answer.succeeded()) return JudgeStatus(answer);
    if (answer.is_partial) return Retry("the server sent only a part");
    return order_.sha256.empty() ? std::nullopt : AUG_TRY(JudgeDigest(answer, resumed));
  }

  /// A server may send less than was asked for. While it does send something, that is no failure.
  Result<HttpAnswer> AskForTheRest() {
    while (true) {
      uint64_t before = size_;
      HttpAnswer answer = AUG_TRY(FollowRedirects());
      bool has_more = answer.outcome == Outcome::kAnswered && answer.is_partial;
      if (!has_more || size_ <= before || order_.sha256.empty()) return answer;
    }
  }

  Verdict JudgeStatus(const HttpAnswer& answer) {
    std::string reason = fmt::format("the server answered {}", answer.status);
    if (IsAmong(answer.status, {408, 429, 500, 502, 503, 504})) {
      if (answer.status != 500) kind_ = Kind::kSilent;  // A 500 may be about this file alone.
      return Retry(reason, std::min(std::chrono::seconds(answer.retry_after_seconds), kRetryAfterLimit));
    }
    if (!IsAmong(answer.status, {401, 403, 404})) return Failure(reason).Help("tell whoever runs the server");

    kind_ = answer.status == 404 ? Kind::kAbsent : Kind::kForbidden;
    return Failure(reason)
        .Cause(order_.credential.description)
        .Help("if the file is private, give a token that can read it under `[tokens]`; if it is gone, tell its author");
  }

  Verdict JudgeDigest(const HttpAnswer& answer, bool resumed) {
    HashUpTo(size_);
    std::string found = hasher_.FinishHex();
    if (found == order_.sha256) return std::nullopt;

    kind_ = Kind::kWrongBytes;
    Error error = MismatchError(order_.url.shown, order_.sha256, found, size_).Help(kReplacedHelp);
    if (!answer.has_length && size_ < order_.limit) return Setback{"the answer may have been cut short", error};
    if (!resumed || answer.status != 206) return error;

    AUG_TRY(StartOver());
    return Setback{"the resumed parts do not fit together", error};
  }

  Result<HttpAnswer> FollowRedirects() {
    Url url = order_.url;
    for (int hop = 0; hop <= kRedirectLimit; ++hop) {
      HttpAnswer answer = AUG_TRY(Get(url));
      bool redirects = answer.outcome == Outcome::kAnswered && IsAmong(answer.status, {301, 302, 303, 307, 308});
      if (!redirects || answer.location.empty()) return answer;

      Url next = AUG_TRY(Url::Parse(answer.location, &url));
      if (url.is_secure() && !next.is_secure()) {
        return Error("NATIVE_INTEGRITY",
                     fmt::format("`{}` redirects to `{}`, which is not HTTPS", url.shown, next.shown))
            .Help("tell whoever runs the server");
      }
      url = std::move(next);
    }
    return Failure(fmt::format("it redirects more than {} times", kRedirectLimit)).Help("tell whoever runs the server");
  }

  Result<HttpAnswer> Get(const Url& url) {
    // Without a digest, nothing would show that two parts came from different files.
    if (order_.sha256.empty()) AUG_TRY(StartOver());

    HttpRequest request{
        .url = url.text,
        .headers = {"Accept: " + (order_.accept.empty() ? "application/octet-stream, */*" : order_.accept)},
        .file = &file_,
        .offset = size_,
        .limit = order_.limit,
        .idle_timeout = std::chrono::seconds(order_.idle_timeout_seconds),
        .reconnects = reconnects_};
    if (!order_.credential.authorization.empty() && url.SharesOrigin(order_.url)) {
      request.headers.push_back("Authorization: " + order_.credential.authorization);
    }

    // The server may answer a request to resume with the whole file, so such a file is hashed only once it is complete.
    bool hashes_as_it_comes = size_ == 0 && !order_.sha256.empty();
    hasher_ = Hasher();
    hashed_ = 0;
    HttpAnswer answer = AUG_TRY(network_.Get(request, [&](uint64_t size) {
      if (order_.progress != nullptr) order_.progress->Update(size);
      if (hashes_as_it_comes) HashUpTo(size);
    }));
    size_ = answer.size;
    return answer;
  }

  /// A failure to read shows as a wrong digest.
  void HashUpTo(uint64_t size) {
    while (hashed_ < size) {
      ssize_t count = pread(file_.descriptor(), buffer_.data(), buffer_.size(), static_cast<off_t>(hashed_));
      if (count <= 0) return;
      hasher_.Add({buffer_.data(), static_cast<size_t>(count)});
      hashed_ += static_cast<uint64_t>(count);
    }
  }

  Result<void> StartOver() {
    if (std::exchange(size_, 0) == 0 || ftruncate(file_.descriptor(), 0) == 0) return {};
    return FileError("empty", file_.path(), errno);
  }

  Result<void> Sleep(milliseconds pause) const {
    constexpr milliseconds kStep{20};
    for (; pause.count() > 0; pause -= kStep) {
      AUG_TRY(network_.CheckCancelled());
      std::this_thread::sleep_for(kStep);
    }
    return {};
  }

  Error Failure(const std::string& reason) const {
    return Error("NATIVE_DOWNLOAD", fmt::format("cannot download `{}`", order_.url.shown)).Cause(reason);
  }

  std::optional<Setback> Retry(const std::string& reason, milliseconds pause = {}) const {
    return Setback{reason, Failure(reason).Help("check the connection and any proxy, or try again later"), pause};
  }

  Network& network_;
  const DownloadOrder& order_;
  File file_;
  uint64_t size_ = 0;
  bool reconnects_ = false;
  Kind kind_ = Kind::kOther;

  Hasher hasher_;
  uint64_t hashed_ = 0;
  std::vector<char> buffer_ = std::vector<char>(kPieceSize);
};

}  // namespace

std::optional<DownloadFailure> DownloadUrl(Network& network, const DownloadOrder& order, const Path& file) {
  Downloader download(network, order);
  Result<void> result = download.Run(file);
  if (result) return std::nullopt;
  return DownloadFailure{download.failure_kind(), result.TakeError()};
}

Error MismatchError(const std::string& source, const std::string& expected, const std::string& found, uint64_t size) {
  return {"NATIVE_INTEGRITY",
          fmt::format("`{}` does not have the expected SHA-256\nexpected: {}\nreceived: {} ({} bytes)", source,
                      expected, found, size)};
}

Error TooLargeError(const std::string& source, uint64_t limit) {
  return {"NATIVE_INTEGRITY", fmt::format("`{}` is larger than its limit of {} bytes", source, limit)};
}

}  // namespace august::pkg
