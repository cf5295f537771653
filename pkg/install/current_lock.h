// Reading the lock for a report, which must not pass an earlier state of the project off as the present one.

#pragma once

#include "pkg/install/installation.h"
#include "pkg/lock/lock.h"

namespace august::pkg {

/// The lock that a build would use now. If the project has outgrown it, it is made again first, as a build would do, or
/// with `frozen` that is a failure. No artifact is fetched. A folder that holds only a lock goes by that.
/// The result is the project's view of it (view.h).
Result<Lock> ReadCurrentLock(const Path& folder, InstallOptions options);

}  // namespace august::pkg
