#include "abi/audit/unresolved.h"

#include <fmt/core.h>

#include <algorithm>

#include "abi/audit/binary.h"
#include "abi/system_libraries.h"

namespace august::abi {

Result<std::vector<std::string>> FindUnresolved(const Path& library, const Target& target,
                                                const std::vector<std::string>& folders) {
  std::optional<Binary> binary = AUG_TRY(ReadBinary(library, target));
  if (!binary) return Error("NATIVE_BUILD", fmt::format("`{}` is not a library", library.string()));

  std::vector<std::string> unresolved = binary->unversioned_imports;
  for (const std::string& name : binary->needed) {
    if (IsSystemLibrary(target, name)) continue;

    auto folder = std::ranges::find_if(folders, [&](const std::string& each) { return IsFile(Path(each) / name); });
    if (folder == folders.end()) {
      return Error("NATIVE_BUILD", fmt::format("cannot find `{}`, which the adapter needs", name))
          .Help("add its folder to `library_paths` under `[build]` in `native/recipe.toml`");
    }

    std::optional<Binary> needed = AUG_TRY(ReadBinary(Path(*folder) / name, target));
    if (needed) std::erase_if(unresolved, [&](const std::string& symbol) { return needed->exports.contains(symbol); });
  }
  return unresolved;
}

}  // namespace august::abi
