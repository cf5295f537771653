#include "support/toolchain.h"

#include <map>

#include "support/text.h"

namespace august {

const Path& ToolchainRoot() {
  static const Path kRoot = [] {
    Path folder = RealPath("/proc/self/exe").parent_path();
    return folder.filename() == "august" ? folder.parent_path().parent_path() : folder.parent_path();
  }();
  return kRoot;
}

Path ToolPath(std::string_view name) {
  return ToolchainRoot() / "libexec/august" / name;
}

Path TargetFilesPath(std::string_view triple) {
  return ToolchainRoot() / "lib/august" / triple;
}

Path IdentityPath() {
  return ToolchainRoot() / "lib/august/identity";
}

Result<ToolchainIdentity> ReadToolchainIdentity() {
  Result<std::string> text = ReadFile(IdentityPath());
  if (!text) {
    return text.TakeError().Context("LLVM_TOOLS", "this installation is incomplete").Help("install august-pkg again");
  }
  std::map<std::string_view, std::string> fields;
  for (std::string_view line : SplitLines(*text)) {
    std::vector<std::string_view> words = Split(line, ' ');
    fields[words.front()] = words.back();
  }
  return ToolchainIdentity{fields["version"], fields["llvm"], fields["compiler"], fields["runtime"]};
}

}  // namespace august
