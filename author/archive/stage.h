// Fills a target's stage with its libraries and their notices.

#pragma once

#include <vector>

#include "author/archive/artifact.h"
#include "author/compile/adapter_build.h"

namespace august::author {

struct StagedLibraries {
  Provenance provenance;
  /// The files outside the package that they were made from.
  std::vector<Path> outside_files;
};

/// Stages the adapter that AdapterBuild::Run has made, with all that it needs. `components` are the recipe's.
Result<StagedLibraries> StageBuilt(const AdapterBuild& build, Ingredients ingredients,
                                   std::vector<RecipeComponent> components);

/// Copies the adapter, which was compiled elsewhere, from the folder to Job::Output.
Result<void> CopyPrebuiltAdapter(const Job& job, const Path& folder);

/// Stages what that adapter needs from the same folder.
Result<StagedLibraries> StagePrebuilt(const Job& job, const Path& folder, std::vector<RecipeComponent> components);

}  // namespace august::author
