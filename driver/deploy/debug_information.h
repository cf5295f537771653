// The debug information of a project's native packages, fetched only when somebody wants to debug.
//
// An artifact's `provenance.json` names an archive that lies beside its own, with that one's digest. So the chain of
// digests from the lock reaches it too. Its members are `XX/REST.debug`, after each library's build ID, which is how
// gdb and LLDB look them up below a folder's `.build-id/`.

#pragma once

#include <string>
#include <vector>

#include "pkg/install/installation.h"

namespace august::driver {

struct DebugInformation {
  /// For the debugger.
  Path folder;
  /// The labels of the packages whose information is there, and of those that were released with none.
  std::vector<std::string> found;
  std::vector<std::string> lacking;
};

/// Fetches and verifies it into the project's `.aug-build/debug/`. If one package's cannot be had, the others' still
/// are, and the first failure is returned.
Result<DebugInformation> FetchDebugInformation(const Path& folder, const pkg::InstallOptions& options);

}  // namespace august::driver
