// Which toolchain this is, and where its parts lie. Everything is found from the running program, so an installation
// can be moved:
//
//   bin/august-pkg    libexec/august/PROGRAM    lib/august/identity    lib/august/TRIPLE/    include/    share/august/

#pragma once

#include <string>
#include <string_view>

#include "support/files.h"

namespace august {

/// The folder that holds `bin/` and `libexec/`.
const Path& ToolchainRoot();
/// `libexec/august/NAME`.
Path ToolPath(std::string_view name);
/// The folder with a target's runtime and system interface.
Path TargetFilesPath(std::string_view triple);
Path IdentityPath();

struct ToolchainIdentity {
  std::string version;
  std::string llvm;
  /// Digests of the sources that the compiler and the runtime were built from.
  std::string compiler_sha256;
  std::string runtime_sha256;
};

Result<ToolchainIdentity> ReadToolchainIdentity();

}  // namespace august
