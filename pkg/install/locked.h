// Work that needs the lock alone, and neither `main.yaml` nor the project's sources.

#pragma once

#include <string>
#include <vector>

#include "pkg/install/installation.h"

namespace august::pkg {

/// Fills the caches with every remote source, and the store with the target's artifacts. Returns the number of sources.
Result<size_t> FetchLocked(const Path& folder, const InstallOptions& options);

/// Writes every source that is not a local folder as `MIRROR/sources-v1/DIGEST`. Returns their number.
Result<size_t> MirrorSources(const Path& folder, const Path& mirror, bool offline = false);

/// Hashes the installed sources, and says of each package that differs from the lock what is wrong with it.
Result<std::vector<std::string>> VerifySnapshots(const Path& project);

/// Adds to a list of what is not cached the items of another such list.
void AddMissing(Error& list, const Error& more);

}  // namespace august::pkg
