// The formatter's settings in `main.yaml`. Nothing else reads them, so a mistake in them stops no build.

#pragma once

#include "compiler/format/style.h"
#include "pkg/project/project.h"

namespace august::pkg {

/// A member of a workspace has the workspace's settings, unless it gives its own.
Result<format::Style> ReadStyle(const Project& project);

}  // namespace august::pkg
