// The GitHub Actions workflow that releases a binding, filled in from `share/august/workflow.yml`.

#pragma once

#include <string>

#include "author/recipe/recipe.h"

namespace august::author {

/// Fails with `PACKAGE_WORKFLOW` if the recipe has no target that the workflow can build.
Result<std::string> ReleaseWorkflow(const Recipe& recipe);

}  // namespace august::author
