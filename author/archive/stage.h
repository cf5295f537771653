// Fills a target's stage with its libraries and their notices.

#pragma once

#include <optional>

#include "abi/descriptor.h"
#include "author/recipe/binding.h"
#include "author/recipe/compile.h"

namespace august::author {

struct StageOptions {
  /// A folder of libraries that were compiled elsewhere, to take in place of building.
  std::optional<Path> prebuilt;
  bool offline = false;
};

Result<Provenance> StageLibraries(const Binding& binding, const RecipeTarget& target, const Workspace& workspace,
                                  const abi::Descriptor& descriptor, const StageOptions& options);

}  // namespace august::author
