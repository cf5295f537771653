#include "author/compile/sources.h"

#include <fmt/core.h>

#include "author/compile/tools.h"
#include "pkg/fetch/client.h"
#include "pkg/settings/settings.h"
#include "pkg/store/tarballs.h"

namespace august::author {
namespace {

/// macOS keeps a file's extended attributes beside it: its tar as `._NAME`, and its zip below `__MACOSX/`. A build
/// that globs for `*.c` would compile them.
Result<void> RemoveMacMetadata(const Path& folder) {
  AUG_TRY(RemoveTree(folder / "__MACOSX"));

  constexpr std::string_view kAppleDoubleMagic("\0\5\26\7", 4);
  std::vector<DirectoryEntry> files = AUG_TRY(ListTree(folder));
  for (const DirectoryEntry& file : files) {
    if (file.kind != DirectoryEntry::Kind::kFile || !Path(file.name).filename().native().starts_with("._")) continue;
    if (AUG_TRY(ReadFile(folder / file.name)).starts_with(kAppleDoubleMagic)) AUG_TRY(RemoveTree(folder / file.name));
  }
  return {};
}

/// A tarball usually wraps its files in one folder named for the version, which a recipe should not have to repeat.
Result<void> MoveUnwrapped(const Path& unpacked, const Path& destination) {
  std::vector<DirectoryEntry> entries = AUG_TRY(ListDirectory(unpacked));
  bool wrapped = entries.size() == 1 && entries[0].kind == DirectoryEntry::Kind::kDirectory;
  return Rename(wrapped ? unpacked / entries[0].name : unpacked, destination);
}

Result<void> FetchSource(const RecipeSource& source, const Workspace& workspace, bool offline) {
  TemporaryDirectory staging = AUG_TRY(TemporaryDirectory::Create(workspace.real_root(), "source-"));
  Path unpacked = staging.path() / "files";
  Path tarball = AUG_TRY(pkg::CacheTarball(AUG_TRY(pkg::LoadSettings()), {source.url, source.sha256}, offline));
  AUG_TRY(pkg::UnpackUpstream(tarball, unpacked));
  AUG_TRY(RemoveMacMetadata(unpacked));

  Path folder = workspace.sources() / source.name;
  AUG_TRY(MoveUnwrapped(unpacked, folder));
  for (const std::string& patch : source.patches) {
    AUG_TRY(RunTool({"patch", "--strip=1", "--batch", "--forward", "--fuzz=0", "--input", workspace.native() / patch},
                    {.directory = folder}));
  }
  return {};
}

}  // namespace

Result<void> FetchSources(const Recipe& recipe, const Workspace& workspace, bool offline) {
  for (const RecipeSource& source : recipe.sources) {
    Result<void> fetched = FetchSource(source, workspace, offline);
    if (!fetched) return fetched.TakeError().Context(fmt::format("cannot prepare the source `{}`", source.name));
  }
  return {};
}

}  // namespace august::author
