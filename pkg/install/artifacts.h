// The step from a graph's native packages to their entries in the store.

#pragma once

#include <span>
#include <vector>

#include "pkg/install/installation.h"
#include "pkg/lock/targets.h"
#include "pkg/settings/settings.h"

namespace august::pkg {

const abi::Target& TargetOf(const InstallOptions& options);

/// The lock's native packages, and last the project if it is a native library.
std::vector<NativeSource> ListNativeSources(const Lock& lock, const Chains& chains, const Project& project);

/// Each package's artifact for the target, provided that they can stand together in one program.
Result<std::vector<const Artifact*>> SelectArtifacts(std::span<const NativeSource> sources, const abi::Target& target);

/// Has the store get the selected artifacts, and returns for each a path that exists while it is there. They
/// need not belong to one program.
Result<std::vector<Path>> StoreArtifacts(std::span<const NativeSource> sources, const Settings& settings,
                                         const Path& root, const InstallOptions& options);

}  // namespace august::pkg
