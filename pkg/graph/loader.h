// Gets one package from wherever is cheapest. A local folder is always read afresh. A package whose digest is locked
// comes from the cache, the installed snapshot or a mirror, in that order, and from its origin only if none has it.

#pragma once

#include <optional>
#include <string>

#include "pkg/graph/location.h"
#include "pkg/lock/pins.h"
#include "pkg/project/package.h"
#include "pkg/settings/settings.h"
#include "pkg/sources/archives.h"
#include "pkg/sources/git.h"

namespace august::pkg {

inline constexpr char kInstalledFolder[] = ".aug-packages";
/// Holds EncodeTree's files by source digest, in the cache and in a mirror alike.
inline constexpr char kSourcesFolder[] = "sources-v1";

struct Loaded {
  Package package;
  /// What pins it: one of these, or neither for a folder.
  std::string commit;
  std::string integrity;
};

struct LoaderOptions {
  Path root;
  std::string level;
  Pins pins;
  /// Refuse whatever is not pinned, before any connection.
  bool frozen = false;
  bool offline = false;
  /// Sees each local file and folder before it is read, from any thread.
  Watcher watch;
};

/// Safe to use from several threads.
class Loader {
 public:
  Loader(const Settings& settings, LoaderOptions options);

  Result<Loaded> Load(const Location& location);
  /// A locked package from the lock alone. That fails for a local one unless some copy of it is at hand.
  Result<Package> LoadLocked(const LockedPackage& locked);
  /// The name of the package there, if it can be told without fetching anything.
  std::string KnownName(const Location& location) const;

  const Pins& pins() const { return options_.pins; }
  const std::string& level() const { return options_.level; }
  size_t parallelism() const;

 private:
  Result<Loaded> LoadFolder(const Location& location);
  Result<Loaded> LoadGit(const Location& location);
  Result<Loaded> LoadArchive(const Location& location);

  /// A copy of the package with this key whose digest is the locked one.
  std::optional<Package> FindCopy(const std::string& key);
  std::optional<Package> FindInMirrors(const std::string& digest);
  /// Prepares what came from an origin, holds it to its locked digest and keeps it in the cache.
  Result<Package> Accept(const Location& location, SourceTree tree, const PackageDefaults& defaults);
  void Keep(const Package& package) const;

  const Settings& settings_;
  LoaderOptions options_;
  GitCache git_;
  ArchiveCache archives_;
};

/// The heading of a list of what is not cached.
Error OfflineError();
/// `--frozen` has found the lock out of date, for this reason.
Error StaleLockError(std::string reason);

}  // namespace august::pkg
