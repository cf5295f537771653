// Reading the lock for a report, which must not pass an earlier state of the project off as the present one.

#pragma once

#include "pkg/lock/lock.h"

namespace august::pkg {

/// As ReadLock, with a warning if the folder also holds a project that now asks for other packages.
Result<Lock> ReadLockAndWarnIfStale(const Path& folder);

}  // namespace august::pkg
