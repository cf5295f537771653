// Whose code is in an artifact, and under which terms.
//
// The recipe lists what the author knows of. A library that went in without being listed, shared or static, is traced
// to the Debian or conda package that installed it.

#pragma once

#include <string>
#include <vector>

#include "author/archive/closure.h"
#include "author/compile/job.h"

namespace august::author {

/// The recipe's components with their versions known and their `notices` as absolute paths. Fails if a Debian package
/// is not installed for the target or a notice is missing.
Result<std::vector<RecipeComponent>> ResolveComponents(const Job& job);

/// Each adds a component for every library that none covers, and fails for a library of unknown origin.
Result<void> CoverBundledLibraries(const std::vector<BundledLibrary>& bundled,
                                   std::vector<RecipeComponent>& components);
Result<void> CoverStaticLibraries(const std::vector<Path>& libraries, std::vector<RecipeComponent>& components);

/// Writes `THIRD_PARTY_NOTICES.md` and `licenses/` into the stage. The components' `notices` become the paths of the
/// copies there.
Result<void> WriteNotices(const Job& job, std::vector<RecipeComponent>& components);

}  // namespace august::author
