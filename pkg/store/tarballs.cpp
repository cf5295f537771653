#include "pkg/store/tarballs.h"

#include <sys/time.h>

#include "pkg/fetch/address.h"
#include "pkg/fetch/client.h"
#include "pkg/store/usage.h"

namespace august::pkg {
namespace {

constexpr uint64_t kTarballByteLimit = uint64_t{4} << 30;

}  // namespace

Result<Path> CacheTarball(const Settings& settings, const Tarball& tarball, bool offline) {
  AUG_TRY(BeginUsingStore(StoreLayout(settings.artifact_cache), /*project=*/{}));
  Path file = settings.source_cache / kTarballsFolder / tarball.sha256;
  if (HasDigest(file, tarball.sha256)) {
    utimes(file.c_str(), nullptr);  // Pruning spares what was used lately.
    return file;
  }

  std::vector<std::string> sources = ListArchiveSources(settings, tarball.url, tarball.sha256, offline);
  if (sources.empty()) {
    return Error("NATIVE_OFFLINE", "it is not in the cache")
        .Help("run `august-pkg package build` once while connected");
  }

  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(file.parent_path(), ".staging-"));
  AUG_TRY(DownloadVerified(settings, sources, tarball.sha256, staging.path() / "tarball", kTarballByteLimit));
  AUG_TRY(Rename(staging.path() / "tarball", file));
  return file;
}

}  // namespace august::pkg
