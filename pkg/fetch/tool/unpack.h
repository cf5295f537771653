// Unpacking what an install receives. The archive's digest has been checked, and the folder is new and ours alone.

#pragma once

#include "pkg/store/entry.h"

namespace august::pkg {

inline constexpr uint64_t kFileManifestByteLimit = uint64_t{16} << 20;

/// Succeeds only if the members are exactly those of the archive's file manifest, and keep the promise.
Result<Members> UnpackArtifact(const Path& archive, const ArchivePromise& promise, const Path& folder);

/// Writes the files that a package in any folder of the archive could ship.
Result<void> UnpackSourceArchive(const Path& archive, const Path& folder);

}  // namespace august::pkg
