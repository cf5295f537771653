// Asks each locked package's origin what else it has. Nothing is fetched or changed.

#pragma once

#include <string>
#include <vector>

#include "pkg/lock/lock.h"
#include "pkg/settings/settings.h"

namespace august::pkg {

struct Upgrade {
  const LockedPackage* package = nullptr;
  /// Those by which the project itself asks for it.
  std::vector<std::string> aliases;
  /// The commit that its tag or branch names now, if that is not the locked one.
  std::string moved_to;
  /// Later releases, as tags or registry versions, oldest first; and the request for the last.
  std::vector<std::string> newer;
  std::string newest_request;
};

/// One entry for each package that could move, and a failure for each origin that cannot be reached.
Result<std::vector<Result<Upgrade>>> FindUpgrades(const Lock& lock, const Settings& settings);

}  // namespace august::pkg
