// For reports: which package's build of a library the program gets, where several ship one.

#pragma once

#include <vector>

#include "driver/deploy/suppliers.h"
#include "pkg/lock/lock.h"

namespace august::driver {

/// The choices that a build for the host makes; none if it could not choose. They are made from the archives, which are
/// fetched only if the lock or `main.yaml` shows that there is a choice.
Result<std::vector<SharedBuild>> ListSharedBuilds(const pkg::Lock& lock, const Path& project_folder, bool offline);

/// Gives each package in the lock the components that it runs with, in place of those that it ships.
void SubstituteComponents(pkg::Lock& lock, const std::vector<SharedBuild>& shared);

}  // namespace august::driver
