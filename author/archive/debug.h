// The finishing of the libraries that a recipe has compiled, before they are packed.
//
// Everything is compiled with debug information, which is many times the size of the code and which few consumers
// want. It moves to an archive of its own. The library keeps its build ID, by which a debugger finds the other half.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "author/compile/job.h"

namespace august::author {

/// An archive with a member `XX/REST.debug` for each library's build ID. The main archive's provenance records all of
/// this, so that whoever has verified that one can fetch and verify this one.
struct DebugArchive {
  /// `debug-linux-x64-BUILD_ID.tar.gz`.
  std::string name;
  /// The adapter's.
  std::string build_id;
  std::string sha256;
  uint64_t bytes = 0;
};

/// Moves a staged library's debug information aside, and blanks the workspace's path wherever a build script
/// has written it into either. Returns the library's build ID, which may be empty.
Result<std::string> FinishLibrary(const Job& job, const Path& library);

/// Packs what has been moved aside, if anything has, into the top of the workspace.
Result<std::optional<DebugArchive>> PackDebugInformation(const Job& job, const std::string& build_id);

/// Whether a file is such an archive, for any build of the target.
bool IsDebugArchiveName(const RecipeTarget& target, const std::string& name);

}  // namespace august::author
