// Gets one package from wherever is cheapest. A local folder is always read afresh. A package whose digest is locked
// comes from the cache, the installed snapshot or a mirror, in that order, and from its origin only if none has it.

#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pkg/graph/location.h"
#include "pkg/lock/pins.h"
#include "pkg/project/package.h"
#include "pkg/project/project.h"
#include "pkg/settings/settings.h"
#include "pkg/sources/archives.h"
#include "pkg/sources/git.h"
#include "pkg/sources/signatures.h"

namespace august::pkg {

inline constexpr char kInstalledFolder[] = ".aug-packages";
/// Holds EncodeTree's files by source digest, in the cache and in a mirror alike.
inline constexpr char kSourcesFolder[] = "sources-v1";

struct Loaded {
  Package package;
  /// What pins it: one of these, or neither for a folder.
  std::string commit;
  std::string integrity;
  /// The signed tag, once Loader::Vet has found that it needs one.
  std::string tag;
  /// For a member of the workspace, its path from the root. The package then has a name and nothing else.
  std::string member;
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
  Signers signers;
  /// Lets several loaders share the servers' answers. By default, each has its own.
  std::shared_ptr<GitCache> git;
  /// The workspace's members, which must outlive the loader.
  std::span<const Project> members;
};

/// Safe to use from several threads.
class Loader {
 public:
  Loader(const Settings& settings, LoaderOptions options);

  Result<Loaded> Load(const Location& location);
  /// Loads these pinned requests all at once, for Load to hand out. A failure is left for Load to meet.
  void Prefetch(const std::vector<std::string>& requests);
  /// Whether loading and vetting it is sure to wait for no server.
  bool IsAtHand(const Location& location);
  /// The checks that a package from git must pass if it is to be used: its signature, and its recorded archives.
  Result<void> Vet(const Location& location, Loaded& loaded);

  /// A locked package from the lock alone. That fails for a local one unless some copy of it is at hand.
  Result<Package> LoadLocked(const LockedPackage& locked);
  /// The name of the package there, if it can be told without fetching anything.
  std::string KnownName(const Location& location) const;
  /// The same, fetching it unless it has been fetched before. Empty if that fails.
  std::string FindName(const Location& location);

  const Pins& pins() const { return options_.pins; }
  const std::string& level() const { return options_.level; }
  size_t parallelism() const;
  GitCache& git() { return *options_.git; }
  ArchiveCache& registry() { return archives_; }

 private:
  Result<Loaded> LoadFolder(const Location& location);
  Result<Loaded> LoadGit(const Location& location);
  Result<Loaded> LoadArchive(const Location& location);

  /// The commit for a request that has no pin.
  Result<std::string> ChooseCommit(const Request& request);
  Result<std::string> SettleDoubt(const Request& request, const Pins::Doubt& doubt);
  /// Whether the request was locked at this commit, even if it has been released since.
  bool IsAsLocked(const Location& location, const std::string& commit) const;
  PackageDefaults DefaultsFor(const Request& request, const std::string& commit) const;

  /// A copy of the package with this key whose digest is the locked one.
  std::optional<Package> FindCopy(const std::string& key);
  std::optional<Package> FindInMirrors(const std::string& digest);
  /// Prepares what came from an origin, holds it to its locked digest and keeps it in the cache.
  Result<Package> Accept(const Location& location, SourceTree tree, const PackageDefaults& defaults);
  void Keep(const Package& package) const;

  const Settings& settings_;
  LoaderOptions options_;
  ArchiveCache archives_;

  std::mutex mutex_;
  /// By identity.
  std::map<std::string, Result<Loaded>> prefetched_;
};

/// The heading of a list of what is not cached.
Error OfflineError();
/// `--frozen` has found the lock out of date, for this reason.
Error StaleLockError(std::string reason);

}  // namespace august::pkg
