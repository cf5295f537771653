#include "pkg/fetch/tool/download.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <optional>

#include "pkg/fetch/protocol.h"
#include "pkg/fetch/tool/url.h"
#include "support/digest.h"
#include "support/events.h"
#include "support/interrupt.h"

namespace august::pkg {
namespace {

using Outcome = HttpAnswer::Outcome;
using std::chrono::milliseconds;

constexpr int kRedirectLimit = 5;
/// Attempts in a row that got no further, and attempts in all.
constexpr int kFruitlessLimit = 4;
constexpr int kAttemptLimit = 20;
constexpr milliseconds kFirstPause{200};
constexpr std::chrono::seconds kRetryAfterLimit{60};
constexpr size_t kPieceSize = size_t{128} << 10;

bool IsAmong(long status, std::initializer_list<long> statuses) {
  return std::ranges::find(statuses, status) != statuses.end();
}

Error MismatchError(const std::string& source, const WantedFile& wanted, const std::string& found, uint64_t size) {
  return Error("NATIVE_INTEGRITY",
               fmt::format("`{}` does not have the expected SHA-256\nexpected: {}\nreceived: {} ({} bytes)", source,
                           wanted.sha256, found, size));
}

Error TooLargeError(const std::string& source, const WantedFile& wanted) {
  return {"NATIVE_INTEGRITY", fmt::format("`{}` is larger than its limit of {} bytes", source, wanted.limit)};
}

/// Hashes the copy as it is written, so the source may change meanwhile without harm.
Result<void> CopyVerified(const Path& source, const WantedFile& wanted, const Path& destination) {
  File input = AUG_TRY(File::OpenForReading(source));
  File output = AUG_TRY(File::Create(destination));
  Hasher hasher;
  std::vector<char> buffer(kPieceSize);
  uint64_t size = 0;
  while (size_t count = AUG_TRY(input.Read(buffer.data(), buffer.size()))) {
    AUG_TRY(CheckInterrupt());
    size += count;
    if (size > wanted.limit) return TooLargeError(source, wanted);
    hasher.Add({buffer.data(), count});
    AUG_TRY(output.Write({buffer.data(), count}));
  }
  if (std::string found = hasher.FinishHex(); found != wanted.sha256) return MismatchError(source, wanted, found, size);
  return output.Close();
}

class Download {
 public:
  Download(Session& session, const WantedFile& wanted, Url url, File file, Progress* bar)
      : session_(session),
        wanted_(wanted),
        url_(std::move(url)),
        file_(std::move(file)),
        bar_(bar),
        credential_(FindCredential(session.settings, url_)) {}

  Result<void> Run() {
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
      ReportWarning(fmt::format("`{}`: {}; trying again in {:g} s", url_.shown, setback->reason,
                                std::chrono::duration<double>(pause).count()));
      AUG_TRY(Sleep(pause));
    }
  }

  /// Whether the server said that it has no such file.
  bool absent() const { return absent_; }

 private:
  /// A failure that another attempt may not meet.
  struct Setback {
    std::string reason;
    Error error;
    milliseconds pause{};
  };

  Result<std::optional<Setback>> Attempt() {
    bool resumed = size_ > 0;
    HttpAnswer answer = AUG_TRY(FollowRedirects());
    if (answer.outcome == Outcome::kUntrusted) {
      return Failure(answer.reason)
          .Help("if a company's own authority signs this traffic, name its certificate in `SSL_CERT_FILE`");
    }
    if (answer.outcome == Outcome::kTooLarge) {
      Error error = TooLargeError(url_.shown, wanted_).Help(kReplacedHelp);
      if (!answer.reason.empty()) error.causes.push_back(answer.reason);
      return error;
    }
    if (answer.outcome == Outcome::kBroken) return Retry(answer.reason);
    if (answer.outcome == Outcome::kWrongRange || (resumed && answer.status == 416)) {
      AUG_TRY(StartOver());
      return Retry("the server cannot resume the download");
    }
    if (!IsAmong(answer.status, {200, 206})) return JudgeStatus(answer);
    return wanted_.sha256.empty() ? std::nullopt : AUG_TRY(JudgeDigest(answer, resumed));
  }

  Result<std::optional<Setback>> JudgeStatus(const HttpAnswer& answer) {
    std::string reason = fmt::format("the server answered {}", answer.status);
    if (IsAmong(answer.status, {408, 429, 500, 502, 503, 504})) {
      return Retry(reason, std::min(std::chrono::seconds(answer.retry_after_seconds), kRetryAfterLimit));
    }
    absent_ = answer.status == 404;
    if (!IsAmong(answer.status, {401, 403, 404})) return Failure(reason).Help("tell whoever runs the server");
    return Failure(reason)
        .Cause(credential_.description)
        .Help("if the file is private, give a token that can read it under `[tokens]`; if it is gone, tell its author");
  }

  Result<std::optional<Setback>> JudgeDigest(const HttpAnswer& answer, bool resumed) {
    HashUpTo(size_);
    std::string found = std::exchange(hasher_, Hasher()).FinishHex();
    hashed_ = 0;
    if (found == wanted_.sha256) return std::nullopt;
    Error error = MismatchError(url_.shown, wanted_, found, size_).Help(kReplacedHelp);
    if (!answer.has_length && size_ < wanted_.limit) return Setback{"the answer may have been cut short", error};
    if (!resumed || answer.status != 206) return error;
    AUG_TRY(StartOver());
    return Setback{"the resumed parts do not fit together", error};
  }

  Result<HttpAnswer> FollowRedirects() {
    Url url = url_;
    for (int hop = 0; hop <= kRedirectLimit; ++hop) {
      HttpAnswer answer = AUG_TRY(Get(url));
      bool redirects = answer.outcome == Outcome::kAnswered && IsAmong(answer.status, {301, 302, 303, 307, 308});
      if (!redirects || answer.redirect.empty()) return answer;
      Url next = AUG_TRY(Url::Parse(answer.redirect));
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
    if (wanted_.sha256.empty()) AUG_TRY(StartOver());
    HttpRequest request{
        url.text, {}, &file_, size_, wanted_.limit, std::chrono::seconds(session_.settings.idle_timeout_seconds)};
    if (!credential_.token.empty() && url.SharesOrigin(url_))
      request.headers.push_back("Authorization: Bearer " + credential_.token);
    request.headers.push_back("Accept: " + (wanted_.accept.empty() ? "application/octet-stream, */*" : wanted_.accept));
    // The server may answer a request to resume with the whole file, so such a file is hashed only once it is complete.
    bool follows = size_ == 0 && !wanted_.sha256.empty();
    hasher_ = Hasher();
    hashed_ = 0;
    HttpAnswer answer = AUG_TRY(session_.network.Get(request, [&](uint64_t size) {
      if (bar_ != nullptr) bar_->Update(size);
      if (follows) HashUpTo(size);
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
      AUG_TRY(session_.network.CheckCancelled());
      std::this_thread::sleep_for(kStep);
    }
    return {};
  }

  Error Failure(const std::string& reason) const {
    return Error("NATIVE_DOWNLOAD", fmt::format("cannot download `{}`", url_.shown)).Cause(reason);
  }

  std::optional<Setback> Retry(const std::string& reason, milliseconds pause = {}) const {
    return Setback{reason, Failure(reason).Help("check the connection and any proxy, or try again later"), pause};
  }

  static constexpr char kReplacedHelp[] =
      "a proxy may have answered with a login page; if not, the file was replaced, so tell its author";

  Session& session_;
  const WantedFile& wanted_;
  Url url_;
  File file_;
  Progress* bar_;
  Credential credential_;
  uint64_t size_ = 0;
  Hasher hasher_;
  uint64_t hashed_ = 0;
  std::vector<char> buffer_ = std::vector<char>(kPieceSize);
  bool absent_ = false;
};

Result<void> DownloadFrom(Session& session, const WantedFile& wanted, const std::string& source, const Path& file,
                          Progress* bar, bool& absent) {
  Url url = AUG_TRY(Url::Parse(source));
  Download download(session, wanted, std::move(url), AUG_TRY(File::Open(file, O_RDWR | O_CREAT | O_TRUNC | O_APPEND)),
                    bar);
  Result<void> result = download.Run();
  absent = download.absent();
  return result;
}

}  // namespace

Result<void> Obtain(Session& session, const WantedFile& wanted, const Path& file) {
  std::optional<Progress> bar;
  for (const std::string& source : wanted.sources) {
    if (IsUrl(source) && !bar && !wanted.label.empty()) bar.emplace("Downloading", wanted.label, wanted.limit);
    bool absent = false;
    Result<void> result = IsUrl(source) ? DownloadFrom(session, wanted, source, file, bar ? &*bar : nullptr, absent)
                                        : CopyVerified(source, wanted, file);
    if (result) break;
    static_cast<void>(RemoveTree(file));
    const Error& error = result.error();
    if (&source == &wanted.sources.back() || error.code == "INTERRUPTED") return result;
    if (absent) continue;
    ReportWarning(fmt::format("ignoring a mirror: {}{}", error.message.substr(0, error.message.find('\n')),
                              error.causes.empty() ? "" : ": " + error.causes.front()));
  }
  return {};
}

}  // namespace august::pkg
