// Copies what a program needs at run time out of the store, as plan.h lays it out, and adds the notices of our own
// runtime in `share/august-native/runtime-SHA256/`.
//
// The copies go to a staging folder, and the program is linked against them. So the linker reads only bytes that were
// verified, and nothing in the destination changes until the link has succeeded.

#pragma once

#include <span>

#include "driver/deploy/suppliers.h"
#include "pkg/store/store.h"
#include "support/toolchain.h"

namespace august::driver {

/// Fills an empty folder and lists its files. Each is hashed as it is copied, and a damaged store entry is repaired.
Result<pkg::Members> StageDeployment(const pkg::Store& store, std::span<const pkg::WantedArtifact> artifacts,
                                     const Suppliers& suppliers, const ToolchainIdentity& toolchain,
                                     const Path& staging);

}  // namespace august::driver
