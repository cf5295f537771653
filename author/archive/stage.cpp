#include "author/archive/stage.h"

#include <elf.h>
#include <fmt/core.h>

#include <cstring>
#include <fstream>

#include "author/archive/closure.h"
#include "author/archive/notices.h"

namespace august::author {
namespace {

bool IsSharedElfFor(const Path& file, const abi::Target& platform) {
  Elf64_Ehdr header{};
  std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
  return std::memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 && header.e_type == ET_DYN &&
         header.e_machine == (platform.arch == "x64" ? EM_X86_64 : EM_AARCH64);
}

Result<void> CopyPrebuilt(const Path& folder, const std::string& adapter, const abi::Target& platform,
                          const Path& lib) {
  if (!IsFile(folder / adapter)) {
    return Error("NATIVE_BUILD", fmt::format("there is no `{}` in `{}`", adapter, folder.string()))
        .Help("give `--prebuilt` the folder that holds the adapter under that name, with the libraries that it needs");
  }
  // It is patched and loaded before the audit sees it, and those steps would fail without saying why.
  if (!platform.is_macos() && !IsSharedElfFor(folder / adapter, platform)) {
    return Error("NATIVE_BUILD", fmt::format("`{}` is not a shared library for `{}`", adapter, platform.triple))
        .At(folder / adapter)
        .Help("name the target that it was compiled for with `--target`, or compile it again");
  }
  return CopyFile(folder / adapter, lib / adapter);
}

/// Mach-O libraries are not patched, so those beside the adapter are taken as they are, and the audit judges them.
Result<std::vector<BundledLibrary>> CopyDylibs(const Path& folder, const Path& lib) {
  std::vector<BundledLibrary> bundled;
  if (!IsDirectory(folder)) return bundled;
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(folder));
  for (const DirectoryEntry& entry : entries) {
    if (!entry.name.ends_with(".dylib") || entry.name.starts_with('.') || Exists(lib / entry.name)) continue;
    AUG_TRY(CopyFile(folder / entry.name, lib / entry.name));
    bundled.push_back({entry.name, RealPath(folder / entry.name)});
  }
  return bundled;
}

Result<std::vector<Path>> SearchPaths(const Recipe& recipe, const RecipeTarget& target, const Workspace& workspace,
                                      const BuildTools& tools) {
  std::vector<Path> folders;
  std::vector<std::string> listed = AUG_TRY(ExpandWords(recipe.library_paths, PathPlaceholders(workspace, target)));
  folders.reserve(listed.size());
  for (const std::string& folder : listed) folders.push_back(workspace.native() / folder);
  folders.push_back(workspace.build() / "lib");
  std::vector<Path> system = AUG_TRY(SystemLibraryPaths(target, tools));
  folders.insert(folders.end(), system.begin(), system.end());
  return folders;
}

}  // namespace

Result<Provenance> StageLibraries(const Binding& binding, const RecipeTarget& target, const Workspace& workspace,
                                  const abi::Descriptor& descriptor, const StageOptions& options) {
  const Recipe& recipe = binding.recipe;
  Provenance provenance{.inputs = binding.inputs};
  if (!options.prebuilt) provenance.tools = AUG_TRY(FindBuildTools(recipe));
  // Even prebuilt libraries take their notices from the sources.
  AUG_TRY(FetchSources(recipe, workspace, options.offline));
  provenance.components =
      AUG_TRY(ResolveComponents(recipe, *target.platform, workspace.native(), PathPlaceholders(workspace, target)));

  Path lib = workspace.stage() / "lib";
  std::string adapter = recipe.LibraryFile(*target.platform);
  std::vector<Path> search_paths;
  if (provenance.tools) {
    AUG_TRY(CompileAdapter(recipe, target, *provenance.tools, workspace, descriptor.Symbols()));
    search_paths = AUG_TRY(SearchPaths(recipe, target, workspace, *provenance.tools));
  } else if (options.prebuilt) {
    AUG_TRY(CopyPrebuilt(*options.prebuilt, adapter, *target.platform, lib));
    // It gets nothing from this machine's system, whose libraries it was not linked with.
    search_paths = {*options.prebuilt};
  }

  std::vector<BundledLibrary> bundled =
      AUG_TRY(target.platform->is_macos() ? CopyDylibs(options.prebuilt.value_or(workspace.build() / "lib"), lib)
                                          : CollectClosure(lib, adapter, *target.platform, search_paths));
  if (target.platform == abi::CurrentHost().target) AUG_TRY(LoadTest(lib, adapter));
  AUG_TRY(CoverLibraries(bundled, provenance.components));
  AUG_TRY(WriteNotices(provenance.components, workspace.stage()));
  if (IsFile(workspace.root / "LICENSE")) AUG_TRY(CopyFile(workspace.root / "LICENSE", workspace.stage() / "LICENSE"));
  return provenance;
}

}  // namespace august::author
