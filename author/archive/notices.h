// Whose code is in an artifact, and under which terms.
//
// The recipe lists what is linked statically, since no tool can see that afterwards. A bundled shared library that the
// recipe does not claim is traced to the Debian or conda package that installed it.

#pragma once

#include <string>
#include <vector>

#include "author/archive/closure.h"
#include "author/recipe/recipe.h"

namespace august::author {

/// The recipe's components with their versions known and their `notices` as absolute paths. Relative ones start from
/// `native`. Fails if a Debian package is not installed for the target or a notice is missing.
Result<std::vector<RecipeComponent>> ResolveComponents(const Recipe& recipe, const abi::Target& platform,
                                                       const Path& native, const Placeholders& placeholders);

/// Adds a component for each bundled library that none covers. Fails for a library of unknown origin.
Result<void> CoverLibraries(const std::vector<BundledLibrary>& bundled, std::vector<RecipeComponent>& components);

/// Writes `THIRD_PARTY_NOTICES.md` and `licenses/` into the staged artifact.
Result<void> WriteNotices(const std::vector<RecipeComponent>& components, const Path& stage);

}  // namespace august::author
