#include "compiler/tool/identity.h"

#include "support/digest.h"

namespace august::tool {

std::string GeneratorIdentity(const ToolchainIdentity& toolchain, std::string_view triple, bool optimize) {
  Hasher hasher;
  hasher.AddField(toolchain.compiler_sha256).AddField(toolchain.runtime_sha256).AddField(toolchain.llvm);
  return hasher.AddField(triple).AddField(optimize ? "release" : "debug").FinishHex();
}

}  // namespace august::tool
