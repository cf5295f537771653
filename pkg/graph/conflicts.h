// What may not stand together in one program. Each failure shows the chain from the project to both sides.

#pragma once

#include <set>
#include <span>
#include <string>

#include "pkg/lock/lock.h"
#include "pkg/lock/targets.h"

namespace august::pkg {

/// Packages with one `name@version` count as one, so they must have the same sources and the same dependencies.
Result<void> CheckIdentities(const Lock& lock, const Chains& chains);

/// Required components that share a compatibility key must be the same release of the same library.
/// `artifacts` has the selection for each of `sources`.
Result<void> CheckComponents(std::span<const NativeSource> sources, std::span<const Artifact* const> artifacts);

/// The base names of its link libraries and runtime files, which they share with every other package in a program.
std::set<std::string> ListLibraryNames(const Artifact& artifact);

}  // namespace august::pkg
