// Fills a target's stage with its libraries and their notices.

#pragma once

#include <optional>

#include "abi/descriptor.h"
#include "pkg/release/binding.h"
#include "pkg/release/compile.h"

namespace august::pkg {

struct StageOptions {
  /// A folder of libraries that were compiled elsewhere, to take in place of building.
  std::optional<Path> prebuilt;
  bool offline = false;
};

Result<Provenance> StageLibraries(const Binding& binding, const RecipeTarget& target, const Workspace& workspace,
                                  const abi::Descriptor& descriptor, const StageOptions& options);

}  // namespace august::pkg
