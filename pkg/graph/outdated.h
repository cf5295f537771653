// Asks a package's origin what else it has. Nothing is fetched or changed.
//
// One repository may hold several products, each with tags of its own (`geo/v1.2.0`, `geo@1.2.0`, `v7.0.0`). A request
// for a tag shows which series it follows. For a branch or a commit we must work that out from the folder and the name.

#pragma once

#include <string>
#include <vector>

#include "pkg/graph/loader.h"
#include "pkg/lock/lock.h"

namespace august::pkg {

/// All the tags of the request's repository that a request can name, or all the versions in its registry.
Result<std::vector<std::string>> ListVersions(const Request& request, Loader& loader);

/// The latest release of what the request names, whatever its revision; empty if it has none.
Result<std::string> FindNewestRelease(const Request& request, Loader& loader);

struct Outdated {
  const LockedPackage* package = nullptr;
  /// Those by which the project itself asks for it.
  std::vector<std::string> aliases;
  /// In a workspace, the folder of the root or the member that declares the first of them.
  Path declared_in;
  /// The commit that its tag or branch names now, if that is not the locked one.
  std::string moved_to;
  /// Later releases, as tags or registry versions, oldest first; and the request for the last.
  std::vector<std::string> newer;
  std::string newest_request;
};

struct OutdatedReport {
  /// Those that could move.
  std::vector<Outdated> packages;
  /// One for each origin that cannot be reached.
  std::vector<Error> failures;
};

/// For a workspace, `lock` is the view of its root.
Result<OutdatedReport> FindOutdated(const Lock& lock, const Path& root);

}  // namespace august::pkg
