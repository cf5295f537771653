#include "pkg/install/stale_lock.h"

#include <fmt/core.h>

#include <algorithm>

#include "pkg/project/project.h"
#include "support/events.h"

namespace august::pkg {
namespace {

bool IsStale(const Lock& lock, const Project& project) {
  const Requests& overrides = project.config.overrides;
  // An unused override is not locked, so only the graph can say whether one is missing.
  auto is_newly_replaced = [&](const LockedPackage& package) {
    return overrides.contains(package.name) && !lock.overrides.contains(package.name);
  };
  auto has_changed = [&](const auto& locked) {
    return !overrides.contains(locked.first) || overrides.at(locked.first) != locked.second.request;
  };
  return lock.specifications != project.specifications || std::ranges::any_of(lock.overrides, has_changed) ||
         std::ranges::any_of(lock.packages, is_newly_replaced);
}

}  // namespace

Result<Lock> ReadLockAndWarnIfStale(const Path& folder) {
  Lock lock = AUG_TRY(ReadLock(folder));
  if (Result<Project> project = LoadProject(folder); project && IsStale(lock, *project)) {
    ReportWarning(fmt::format("`{}` is out of date, and this goes by the lock; run `august-pkg install`", kLockFile));
  }
  return lock;
}

}  // namespace august::pkg
