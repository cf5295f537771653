// A home for Cargo that knows where the user's crates are, and nothing else about the user.
//
// Cargo reads settings from its home and from every folder above the current one, and most can change what it compiles:
// a profile, a wrapper, a patch, a variable. Only `[source]` and the registries' addresses are carried over, since they
// say under which names the downloaded crates are cached.

#pragma once

#include "support/files.h"

namespace august::author {

/// Makes the folder `home`, for offline use. The user's settings are those that Cargo would read in `directory`.
Result<void> ShareUserCrates(const Path& home, const Path& directory);

/// Makes it so that all crates come from a directory source.
Result<void> UseCrateFolder(const Path& home, const Path& crates);

}  // namespace august::author
