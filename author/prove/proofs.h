// The `bind` commands' part in building a binding. Each prints its findings, and fails if any is an error.

#pragma once

#include <string>

#include "abi/descriptor.h"
#include "author/recipe/binding.h"

namespace august::author {

/// Writes the descriptor, and the `extern` declarations into the source folder, from the recipe's annotated header.
/// Files that are already right are not touched.
Result<void> GenerateBindings(const Path& folder, const Recipe& recipe, const std::string& source);

/// Checks the header against the descriptor, and returns the text of `header-check.json`.
Result<std::string> ProveHeader(const Binding& binding, const RecipeTarget& target);

/// Audits the staged libraries against the entry that describes them.
Result<void> ProveBinaries(const Path& stage, const Json& entry, const abi::Descriptor& descriptor);

/// Runs the contract tests on the host's artifact that the overlay names.
Result<void> ProveContracts(const Binding& binding);

}  // namespace august::author
