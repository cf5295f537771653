// Whether a commit's prebuilt archives were built from that commit.
//
// A manifest records, beside its archives, the digest of what they were built from (pkg/project/overlay.h). A fork that
// fixes `native/adapter.c` and records nothing still names the old archives, and its users would run the old code.

#pragma once

#include <string>

#include "pkg/project/package.h"
#include "pkg/sources/git.h"

namespace august::pkg {

/// Takes that digest again, from the commit. Fails with `NATIVE_LOCAL_STALE` if it is not the recorded one. A package
/// passes if it records none, or if some of its inputs are in a submodule, which we cannot read.
Result<void> CheckNativeInputs(GitCache& git, const Request& request, const std::string& commit,
                               const Package& package);

}  // namespace august::pkg
