#include "pkg/fetch/client.h"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <optional>

#include "pkg/fetch/address.h"
#include "pkg/fetch/protocol.h"
#include "support/helper.h"

namespace august::pkg {
namespace {

Json DownloadRequest(const std::vector<std::string>& sources, const Path& file, uint64_t limit) {
  return Json::Object({{"sources", sources}, {"file", file.native()}, {"limit", limit}});
}

Result<void> RunArchiveJob(const std::string& job, const Path& archive, const Path& folder) {
  AUG_TRY(CallHelper("fetch", job, Json::Object({{"archive", archive.native()}, {"folder", folder.native()}})));
  return {};
}

std::once_flag& FirstRequestTo(const std::string& mirror) {
  static std::mutex mutex;
  static std::map<std::string, std::once_flag> flags;
  std::lock_guard guard(mutex);
  return flags[mirror];
}

}  // namespace

Result<void> Download(const Settings& settings, const std::string& url, const Path& file, uint64_t limit,
                      const DownloadOptions& options) {
  // An address that a server gave us must never be taken for a path.
  if (!IsUrl(url)) return Error("NATIVE_DOWNLOAD", fmt::format("`{}` is not a URL", WithoutSecrets(url)));

  Json request = DownloadRequest({url}, file, limit);
  request.Set("accept", options.accept);
  request.Set("authorization", options.credential.authorization);
  request.Set("credential", options.credential.description);
  AUG_TRY(RunNetworkJob("download", settings, std::move(request)));
  return {};
}

Result<void> DownloadFromMirror(const Settings& settings, const std::string& url, const Path& file, uint64_t limit) {
  std::optional<Result<Json>> answer;
  auto ask = [&] { answer.emplace(RunNetworkJob("try-mirror", settings, DownloadRequest({url}, file, limit))); };

  // The first request to a mirror goes alone, so that a dead one is found out once and not by every thread.
  std::call_once(FirstRequestTo(MirrorOf(url)), ask);
  if (!answer) ask();
  if (!*answer) return answer->TakeError();
  return {};
}

Result<void> DownloadVerified(const Settings& settings, const std::vector<std::string>& sources,
                              const std::string& sha256, const Path& file, uint64_t limit) {
  Json request = DownloadRequest(sources, file, limit);
  request.Set("sha256", sha256);
  AUG_TRY(RunNetworkJob("download", settings, std::move(request)));
  return {};
}

Result<void> UnpackSources(const Path& archive, const Path& folder) {
  return RunArchiveJob("unpack-sources", archive, folder);
}

Result<void> UnpackUpstream(const Path& archive, const Path& folder) {
  return RunArchiveJob("unpack-upstream", archive, folder);
}

Result<void> PackFolder(const Path& folder, const Path& archive) {
  return RunArchiveJob("pack", archive, folder);
}

}  // namespace august::pkg
