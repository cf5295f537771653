// The finishing of the libraries that a recipe has compiled, before they are packed.
//
// Everything is compiled with debug information, which is many times the size of the code and which few consumers
// want. It moves to an archive of its own. The library keeps its build ID, by which a debugger finds the other half.

#pragma once

#include <string>

#include "author/compile/job.h"

namespace august::author {

/// The folder that gathers a build's debug information, as `LIBRARY.debug`. It exists only if there is any.
Path DebugFolder(const Workspace& workspace);

/// Moves a staged library's debug information to that folder, and blanks the workspace's path wherever a build script
/// has written it into either. Returns the library's build ID, which may be empty.
Result<std::string> FinishLibrary(const Job& job, const Path& library);

/// `debug-linux-x64-BUILD_ID.tar.gz`, after the adapter's build ID.
std::string DebugArchiveName(const RecipeTarget& target, const std::string& build_id);
/// Whether that is the name for any build of the target.
bool IsDebugArchiveName(const RecipeTarget& target, const std::string& name);

}  // namespace august::author
