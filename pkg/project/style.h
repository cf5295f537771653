// The formatter's settings in `main.yaml`. Only what writes source reads them, so a mistake in them stops no
// consumer's build.

#pragma once

#include <string>
#include <string_view>

#include "compiler/format/style.h"
#include "pkg/project/project.h"

namespace august::pkg {

/// Opens a file that a build writes, in the package's style. The formatter leaves it alone, as that would be an edit.
inline constexpr std::string_view kGeneratedMark = "// Written by `august-pkg package build`";

/// Each gives `style` with the settings of one `main.yaml`: its text, or the one in a folder, if it has one.
Result<format::Style> ParseStyle(const std::string& config, format::Style style = {});
Result<format::Style> ReadStyle(const Path& folder, format::Style style = {});

/// A member of a workspace has the workspace's settings, unless it gives its own.
Result<format::Style> ReadStyle(const Project& project);

}  // namespace august::pkg
