// Starting what was built.

#pragma once

#include <string>
#include <vector>

#include "driver/program/builder.h"
#include "driver/program/supervisor.h"

namespace august::driver {

/// Runs an executable in its project's root.
Result<ProgramEnd> RunExecutable(const BuildOutput& built, const std::vector<std::string>& arguments);

/// Runs the loader, which checks a file made by `build --emit lib` before any of its code runs. Unless
/// `options.folder` is empty, the file must also hold the program that this project now describes.
Result<ProgramEnd> RunLibrary(const Path& file, const BuildOptions& options, const std::vector<std::string>& arguments);

}  // namespace august::driver
