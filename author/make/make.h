// From a binding's sources to its archives: `package build`, and the rebuild that precedes `test`.

#pragma once

#include <optional>
#include <string>

#include "abi/target.h"
#include "author/archive/binding.h"

namespace august::author {

struct MakeOptions {
  /// A folder of libraries that were compiled elsewhere, to take in place of building.
  std::optional<Path> prebuilt;
  bool offline = false;
};

/// Builds, checks and tests one target, and leaves its archive in `dist/`, the store and the overlay. After a failure
/// `dist/` and the overlay are as before. The caller holds Binding::Lock.
Result<void> MakeArchive(Binding& binding, const RecipeTarget& target, const MakeOptions& options);

/// Writes into the manifest an entry for each archive in `dist/`. The caller holds Binding::Lock.
Result<void> RecordArchives(Binding& binding);

/// If the folder has a recipe, and the target's artifact is missing from the store or was built from other inputs,
/// builds it into the store and the overlay. `dist/` is left to `package build`. Call it before loading the project.
/// A null target is the host's.
Result<void> EnsureFreshArtifact(const Path& folder, bool offline, const abi::Target* platform = nullptr);

}  // namespace august::author
