// Entries of `overrides` and `signers` that match nothing. One that is left over does no harm. One that is misspelt
// leaves the original in the program, while its author believes that the fork is there.

#pragma once

#include "pkg/graph/resolver.h"

namespace august::pkg {

/// Refuses an unused override that is plainly meant for one of the lock's packages, and warns of any other.
Result<void> CheckOverridesAreUsed(const Lock& lock, const Requirements& requirements, Loader& loader);

void WarnOfUnusedSigners(const Lock& lock, const Signers& signers);

}  // namespace august::pkg
