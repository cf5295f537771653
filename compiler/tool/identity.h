// What made an artifact, as its tag records it.

#pragma once

#include <string>
#include <string_view>

#include "support/toolchain.h"

namespace august::tool {

/// A digest of the compiler's and runtime's sources, LLVM's version, the mode and the target.
std::string GeneratorIdentity(const ToolchainIdentity& toolchain, std::string_view triple, bool optimize);

}  // namespace august::tool
