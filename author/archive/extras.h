// What a recipe's `[archive]` puts beside the libraries:
//
//   include/         headers, for other recipes to build against
//   data/LIBRARY/    files that the library reads while it runs; a program has them in share/august-data/LIBRARY/

#pragma once

#include <string>
#include <vector>

#include "author/compile/job.h"

namespace august::author {

/// `data/LIBRARY`.
std::string DataFolder(const Recipe& recipe);

/// Copies both into the stage. Data from a Debian or conda package adds that to the components. Returns the files that
/// came from outside the workspace.
Result<std::vector<Path>> StageExtras(const Job& job, std::vector<RecipeComponent>& components);

}  // namespace august::author
