#include "pkg/fetch/tool/obtain.h"

#include <fmt/core.h>

#include <optional>
#include <span>

#include "pkg/fetch/address.h"
#include "pkg/fetch/tool/download.h"
#include "pkg/fetch/tool/release_asset.h"
#include "support/digest.h"
#include "support/interrupt.h"

namespace august::pkg {
namespace {

using Kind = DownloadFailure::Kind;

constexpr size_t kPieceSize = size_t{128} << 10;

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
    if (size > wanted.limit) return TooLargeError(source, wanted.limit);
    hasher.Add({buffer.data(), count});
    AUG_TRY(output.Write({buffer.data(), count}));
  }

  std::string found = hasher.FinishHex();
  if (found != wanted.sha256) return MismatchError(source, wanted.sha256, found, size);
  return output.Close();
}

class Search {
 public:
  Search(Session& session, const WantedFile& wanted, const Path& file)
      : session_(session), wanted_(wanted), file_(file) {}

  /// Says whether one of them had the file.
  Result<bool> TryMirrors(std::span<const std::string> sources) {
    for (const std::string& source : sources) {
      if (IsSilent(source)) continue;
      std::optional<DownloadFailure> failure = Try(source);
      if (!failure) return true;

      const Error& error = failure->error;
      if (error.code == "INTERRUPTED") return error;
      if (failure->kind == Kind::kAbsent) continue;
      if (failure->kind == Kind::kSilent) MarkSilent(source);
      ReportWarning(fmt::format("ignoring a mirror: {}{}", error.message.substr(0, error.message.find('\n')),
                                error.causes.empty() ? "" : ": " + error.causes.front()));
    }
    return false;
  }

  std::optional<DownloadFailure> Try(const std::string& source) {
    std::optional<DownloadFailure> failure = IsUrl(source) ? TryUrl(source) : TryFile(source);
    if (failure) static_cast<void>(RemoveTree(file_));
    return failure;
  }

 private:
  std::optional<DownloadFailure> TryFile(const Path& source) const {
    Result<void> copied = CopyVerified(source, wanted_, file_);
    if (copied) return std::nullopt;
    return DownloadFailure{Kind::kOther, copied.TakeError()};
  }

  std::optional<DownloadFailure> TryUrl(const std::string& source) {
    Result<Url> url = Url::Parse(source);
    if (!url) return DownloadFailure{Kind::kOther, url.TakeError()};
    if (!progress_ && !wanted_.label.empty()) progress_.emplace("Downloading", wanted_.label, wanted_.limit);

    DownloadOrder order{.url = *url,
                        .credential = ChooseCredential(*url),
                        .accept = wanted_.options.accept,
                        .sha256 = wanted_.sha256,
                        .limit = wanted_.limit,
                        .idle_timeout_seconds = session_.settings.idle_timeout_seconds,
                        .progress = progress_ ? &*progress_ : nullptr};
    std::optional<DownloadFailure> failure = DownloadUrl(session_.network, order, file_);
    if (!failure || failure->kind == Kind::kSilent || failure->kind == Kind::kOther) return failure;

    // GitHub answers so for a private release, whatever the token.
    std::optional<ReleaseAsset> asset = ParseReleaseAsset(session_.settings, order);
    if (!asset) return failure;
    Result<void> fetched = DownloadReleaseAsset(session_.network, *asset, order, file_);
    if (fetched) return std::nullopt;

    const Error& second = fetched.error();
    if (second.code != "NATIVE_DOWNLOAD") return DownloadFailure{Kind::kOther, second};
    failure->error.causes.push_back(fmt::format("through GitHub's API: {}: {}", second.message, second.causes.front()));
    return failure;
  }

  Credential ChooseCredential(const Url& url) const {
    Credential own = FindCredential(session_.settings, url);
    const Credential& given = wanted_.options.credential;
    return own.authorization.empty() && !given.description.empty() ? given : own;
  }

  bool IsSilent(const std::string& source) const {
    std::lock_guard guard(session_.silent_mirrors_mutex);
    return session_.silent_mirrors.contains(MirrorOf(source));
  }

  void MarkSilent(const std::string& source) {
    std::lock_guard guard(session_.silent_mirrors_mutex);
    session_.silent_mirrors.insert(MirrorOf(source));
  }

  Session& session_;
  const WantedFile& wanted_;
  const Path& file_;
  std::optional<Progress> progress_;
};

}  // namespace

Result<void> Obtain(Session& session, const WantedFile& wanted, const Path& file) {
  Search search(session, wanted, file);
  if (AUG_TRY(search.TryMirrors(std::span(wanted.sources).first(wanted.sources.size() - 1)))) return {};

  std::optional<DownloadFailure> failure = search.Try(wanted.sources.back());
  if (failure) return std::move(failure->error);
  return {};
}

Result<void> ObtainIfMirrored(Session& session, const WantedFile& wanted, const Path& file) {
  AUG_TRY(Search(session, wanted, file).TryMirrors(wanted.sources));
  return {};
}

}  // namespace august::pkg
