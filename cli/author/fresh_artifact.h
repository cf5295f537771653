// Keeps an author's own native library in step with its sources.

#pragma once

#include "support/files.h"

namespace august::cli {

/// If the folder has a recipe, and the host's artifact is missing from the store or was built from other inputs, builds
/// it into the store and the overlay. `dist/` is left to `package build`. Call it before loading the project.
Result<void> EnsureFreshArtifact(const Path& folder, bool offline);

}  // namespace august::cli
