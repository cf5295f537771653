// Who uses the store, so that pruning takes nothing from under a running command or a project that still exists.

#pragma once

#include <optional>
#include <vector>

#include "pkg/store/entry.h"

namespace august::pkg {

/// Keeps pruning out until this process ends, and remembers the project. A store that cannot be written cannot be
/// pruned by us either, so that is no failure.
Result<void> BeginUsingStore(const StoreLayout& store, const Path& project);

struct StoreUser {
  /// The file in the store that names it.
  Path record;
  /// May be gone. Empty if the record cannot be read.
  std::optional<Path> project;
};

Result<std::vector<StoreUser>> ListStoreUsers(const StoreLayout& store);

}  // namespace august::pkg
