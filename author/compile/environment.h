// The environment in which a recipe's steps run.
//
// The caller's own variables are not among the native inputs. `CPATH` or `CFLAGS` would change the library behind the
// digest's back, and a library's build may record all that it sees, tokens included, in the binary. So a step gets
// only what tools need in order to start, and what the recipe names.

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "author/compile/job.h"

namespace august::author {

/// For Job::step. Also writes the settings that every run of Clang will read.
Result<ProcessOptions> PrepareStepOptions(const Job& job);

/// Each folder of this machine that may turn up in `__FILE__` or in debug information, and the name to give it there.
/// Where several match a path, the last one counts.
std::vector<std::pair<std::string, std::string>> PortableFolderNames(const Job& job);

}  // namespace august::author
