// `package init --adopt`: a recipe for a native package that was released by other means.

#pragma once

#include <optional>
#include <string>

#include "support/files.h"

namespace august::author {

/// Writes `native/recipe.toml` from the package's manifest and the files under `native/`, keeping its library's name,
/// its targets and floors, and its components' compatibility keys. No other file changes. `language` is `c`, `cpp` or
/// `rust`, and by default is judged from the files.
Result<void> AdoptPackage(const Path& folder, const std::optional<std::string>& language);

}  // namespace august::author
