// Running a library made by `build --emit lib`.

#pragma once

#include <string>
#include <vector>

#include "driver/program/builder.h"

namespace august::cli {

/// Becomes the loader, which checks the file before any of its code runs. Unless `options.folder` is empty, the file
/// must also hold the program that this project now describes. Returns only on failure.
Result<int> RunLibrary(const Path& file, const driver::BuildOptions& options,
                       const std::vector<std::string>& arguments);

}  // namespace august::cli
