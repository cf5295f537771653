// Packages in `.tgz` files, on this machine or in an npm registry. We speak the registry's protocol ourselves, and no
// archive is opened before its digest has been checked.

#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "pkg/settings/settings.h"
#include "pkg/sources/npmrc.h"
#include "pkg/sources/request.h"
#include "pkg/sources/source_tree.h"
#include "support/json.h"

namespace august::pkg {

inline constexpr uint64_t kArchiveByteLimit = uint64_t{256} << 20;

/// A private copy of an archive, which nothing can change between its hashing and its unpacking.
struct SourceArchive {
  /// What the folder `package/INNER` ships. An archive with one top folder may call it anything.
  Result<SourceTree> Unpack(const std::string& inner) const;

  TemporaryDirectory scratch;
  /// `sha512-` and its digest in base64.
  std::string integrity;
};

Result<SourceArchive> CopyArchive(const Path& file);

/// Keeps each download as `archives-v1/REQUEST.tgz`, and beside it a note of the registry that vouched for it.
/// Safe to use from several threads.
class ArchiveCache {
 public:
  /// The project's folder is where to look for `.npmrc`.
  ArchiveCache(const Settings& settings, Path project, bool offline)
      : settings_(settings), project_(std::move(project)), offline_(offline) {}

  /// The archive of an npm request. `locked` is its integrity, or empty if that is for the registry to say.
  Result<SourceArchive> Get(const Request& request, const std::string& locked);
  Result<std::vector<std::string>> ListVersions(const std::string& name);

 private:
  Result<std::string> RegistryFor(const std::string& name);
  Result<void> DownloadFor(const std::string& name, const std::string& url, const Path& file, uint64_t limit,
                           const char* accept);
  /// The registry's entries for a package, by version.
  Result<Json> FetchVersions(const std::string& name);
  /// Downloads what a version's `dist` names, and holds it to the lock or else to the registry's digest.
  Result<SourceArchive> FetchTarball(const std::string& name, const Json& dist, const std::string& locked);

  const Settings& settings_;
  Path project_;
  bool offline_;

  std::mutex mutex_;
  /// Loaded when a registry is first needed.
  std::optional<NpmConfig> npm_;
};

Error IntegrityError(const std::string& source, const std::string& expected, const std::string& found);

}  // namespace august::pkg
