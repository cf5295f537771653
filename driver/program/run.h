// Starting what was built.

#pragma once

#include <string>
#include <vector>

#include "driver/program/builder.h"

namespace august::driver {

/// Runs an executable in its project's root, and gives its status. It usually replaces this process.
Result<int> RunExecutable(const BuildOutput& built, const std::vector<std::string>& arguments);

/// Becomes the loader, which checks a file made by `build --emit lib` before any of its code runs. Unless
/// `options.folder` is empty, the file must also hold the program that this project now describes. Returns only on
/// failure.
Result<int> RunLibrary(const Path& file, const BuildOptions& options, const std::vector<std::string>& arguments);

}  // namespace august::driver
