// The commands of a package's author: `package init`, `build`, `check`, `diff`, `release` and `workflow`. And
// `debug-info`, by which a consumer gets what `package build` has set aside.

#pragma once

#include "cli/core/command.h"

namespace august::cli {

void AddAuthorCommands(CommandTable& commands);

Result<int> RunPackageInit(const Arguments& arguments);
Result<int> RunPackageBuild(const Arguments& arguments);
Result<int> RunPackageCheck(const Arguments& arguments);
Result<int> RunPackageDiff(const Arguments& arguments);
Result<int> RunPackageRelease(const Arguments& arguments);
Result<int> RunPackageWorkflow(const Arguments& arguments);
Result<int> RunDebugInfo(const Arguments& arguments);

}  // namespace august::cli
