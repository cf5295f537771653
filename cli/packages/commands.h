// The commands that change and describe a project's packages.

#pragma once

#include "cli/core/command.h"

namespace august::cli {

void AddPackageManagerCommands(CommandTable& commands);

Result<int> RunInit(const Arguments& arguments);
Result<int> RunInstall(const Arguments& arguments);
Result<int> RunAdd(const Arguments& arguments);
Result<int> RunRemove(const Arguments& arguments);
Result<int> RunFetch(const Arguments& arguments);

Result<int> RunUpdate(const Arguments& arguments);
Result<int> RunUpgrade(const Arguments& arguments);
Result<int> RunEdit(const Arguments& arguments);
Result<int> RunOutdated(const Arguments& arguments);

Result<int> RunTree(const Arguments& arguments);
Result<int> RunWhy(const Arguments& arguments);
Result<int> RunDependencies(const Arguments& arguments);

}  // namespace august::cli
