#include "pkg/fetch/client.h"

#include "pkg/fetch/protocol.h"

namespace august::pkg {
namespace {

Json DownloadRequest(const Settings& settings, const std::vector<std::string>& sources, const Path& file,
                     uint64_t limit) {
  return Json::Object(
      {{"settings", SettingsToJson(settings)}, {"sources", sources}, {"file", file.native()}, {"limit", limit}});
}

Result<void> RunArchiveJob(const std::string& job, const Path& archive, const Path& folder) {
  return RunFetchTool(job, Json::Object({{"archive", archive.native()}, {"folder", folder.native()}}));
}

}  // namespace

Result<void> Download(const Settings& settings, const std::string& url, const Path& file, uint64_t limit,
                      const std::string& accept) {
  // An address that a server gave us must never be taken for a path.
  if (!IsUrl(url)) return Error("NATIVE_DOWNLOAD", "`" + url + "` is not a URL");
  Json request = DownloadRequest(settings, {url}, file, limit);
  request.Set("accept", accept);
  return RunFetchTool("download", request);
}

Result<void> DownloadVerified(const Settings& settings, const std::string& url, const std::string& sha256,
                              const Path& file, uint64_t limit) {
  Json request = DownloadRequest(settings, ListArchiveSources(settings, url, sha256, /*offline=*/false), file, limit);
  request.Set("sha256", sha256);
  return RunFetchTool("download", request);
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
