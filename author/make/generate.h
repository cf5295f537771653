// The step of a build that writes the descriptor, and the code that goes with it, into the author's package.

#pragma once

#include "author/archive/binding.h"
#include "author/compile/adapter_build.h"

namespace august::author {

/// Does nothing for a package whose descriptor is written by hand. Files that are already right are not touched.
Result<void> GenerateBindings(const Binding& binding, AdapterBuild& build);

/// The same where nothing is to be compiled, as for a new package. It needs none of the recipe's tools.
Result<void> GenerateWithoutBuilding(const Binding& binding);

}  // namespace august::author
