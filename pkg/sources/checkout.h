// A working copy of a commit, for a person to edit or for a build that needs all of a repository's files.

#pragma once

#include <string>

#include "pkg/sources/git.h"

namespace august::pkg {

/// Fills an empty folder with a shallow clone whose `origin` is the URL, at that commit. It is made from the cache, so
/// it works offline for a commit that has been fetched.
Result<void> CheckOut(GitCache& git, const std::string& url, const std::string& commit, const Path& folder);

}  // namespace august::pkg
