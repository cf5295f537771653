// Packages in `.tgz` files, on this machine or in an npm registry. We speak the registry's protocol ourselves, and no
// archive is opened before its digest has been checked.

#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "pkg/settings/settings.h"
#include "pkg/sources/request.h"
#include "pkg/sources/source_tree.h"
#include "support/json.h"

namespace august::pkg {

inline constexpr uint64_t kArchiveByteLimit = uint64_t{256} << 20;

/// A private copy of an archive, which nothing can change between its hashing and its unpacking.
struct SourceArchive {
  /// What the folder `package/INNER` ships.
  Result<SourceTree> Unpack(const std::string& inner) const;

  TemporaryDirectory scratch;
  /// `sha512-` and its digest in base64.
  std::string integrity;
};

Result<SourceArchive> CopyArchive(const Path& file);

/// Keeps downloads as `archives-v1/REQUEST.tgz`. Safe to use from several threads.
class ArchiveCache {
 public:
  ArchiveCache(const Settings& settings, bool offline) : settings_(settings), offline_(offline) {}

  /// The archive of an npm request. `locked` is its integrity, or empty if that is for the registry to say.
  Result<SourceArchive> Get(const Request& request, const std::string& locked);
  Result<std::vector<std::string>> ListVersions(const std::string& name);

 private:
  Result<std::string> RegistryFor(const std::string& name);
  /// The registry's entries for a package, by version.
  Result<Json> FetchVersions(const std::string& name);

  const Settings& settings_;
  bool offline_;
  std::mutex mutex_;
  /// What `npm config` said, by setting.
  std::map<std::string, std::string> npm_settings_;
};

Error IntegrityError(const std::string& source, const std::string& expected, const std::string& found);

}  // namespace august::pkg
