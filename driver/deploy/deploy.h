// Puts what a program needs at run time beside it, so that the folder can be moved to another machine:
//
//   lib/BASENAME                             each artifact's link libraries and runtime files
//   share/august-native/ARCHIVE_SHA256/PATH  its other members: notices, provenance, the file manifest
//   share/august-native/runtime-SHA256/      the notices of our own runtime
//
// Files are staged first, and the program is linked against the staged copies. Nothing in the destination changes
// until the link has succeeded.

#pragma once

#include <span>

#include "pkg/store/store.h"
#include "support/toolchain.h"

namespace august::driver {

inline constexpr char kLibraryFolder[] = "lib";
inline constexpr char kShareFolder[] = "share";

/// Copies the files into an empty folder and lists them. Each is hashed as it is copied, and a damaged store entry
/// is repaired. Two different files of one name are `NATIVE_CONFLICT`, except that of several builds of libstdc++
/// or libgcc_s the one with all the others' symbol versions is taken.
Result<pkg::Members> StageDeployment(const pkg::Store& store, std::span<const pkg::WantedArtifact> artifacts,
                                     const ToolchainIdentity& toolchain, const Path& staging);

/// Moves staged files into place, each by one rename, so that a running program keeps the files that it has open.
Result<void> PublishDeployment(const pkg::Members& files, const Path& staging, const Path& destination);

}  // namespace august::driver
