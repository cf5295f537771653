// The tarballs that a recipe lists under `[[sources]]`.

#pragma once

#include "author/compile/workspace.h"
#include "author/recipe/recipe.h"

namespace august::author {

/// Downloads, unpacks and patches each into `{sources}/NAME`.
Result<void> FetchSources(const Recipe& recipe, const Workspace& workspace, bool offline);

}  // namespace august::author
