// Makes a bundle (driver/deploy/bundle.h) of a project.

#pragma once

#include "driver/program/options.h"
#include "support/json.h"

namespace august::driver {

/// Builds for release into a new folder, which appears whole or not at all, and returns its manifest.
Result<Json> MakeBundle(BuildOptions options, const Path& folder, const std::string& name);

/// Fails with `OUTPUT` unless a bundle's program can have the name.
Result<void> CheckProgramName(const std::string& name);

}  // namespace august::driver
