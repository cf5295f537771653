// The files that a package ships, held in memory between where they come from and where they are installed: every
// `*.aug`, and at the top the manifest, the descriptor, `package.json`, `main.yaml` and the notices.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"

namespace august::pkg {

inline constexpr size_t kSourceFileLimit = 10'000;
inline constexpr uint64_t kSourceByteLimit = uint64_t{32} << 20;

inline constexpr char kManifestName[] = "aug-package.json";
inline constexpr char kDescriptorName[] = "native.abi.json";
inline constexpr char kLicenseName[] = "LICENSE";
inline constexpr char kNpmManifestName[] = "package.json";

using Watcher = std::function<void(const Path&)>;

/// The `main.yaml` of a folder above a package, which may make the package a member of a workspace.
struct OuterConfig {
  /// From that folder down to the package.
  std::string path;
  std::string text;
};

struct SourceTree {
  /// The contents of a file, or null.
  const std::string* Find(std::string_view path) const;

  /// Contents by `/`-separated path from the package's top.
  std::map<std::string, std::string, std::less<>> files;
  /// What stood where files might have been. These are errors only if the package turns out to need them.
  std::vector<std::string> links;
  std::vector<std::string> linked_folders;
  std::vector<std::string> submodules;
  /// Nearest first. They are read for what the package takes from them, and are not shipped.
  std::vector<OuterConfig> outer_configs;
};

/// Counts a package's files against the limits before they are read. The two manifests are counted apart, because
/// installing and packing add them: a package must not pass the limit by being installed.
class SourceBudget {
 public:
  Result<void> Spend(std::string_view path, uint64_t bytes);

 private:
  struct Spent {
    size_t files = 0;
    uint64_t bytes = 0;
  };

  Spent sources_;
  Spent manifests_;
};

/// Whether a file of this name, at a package's top, holds its terms: `LICENSE`, `COPYING.txt`, `LICENSE-MIT`, `NOTICE`.
bool IsLicenseName(std::string_view name);
/// Whether it is a file with such a name. It may be a link, as to the top of its repository, but only to another such.
bool IsLicenseFile(const Path& file);
/// Joins all such files into one `LICENSE`, which is the name that mirrors and the original toolchain know.
void JoinLicenses(SourceTree& tree);

/// Whether a package ships the file at this path from its top. Nothing under a dot-name is shipped.
bool IsShipped(std::string_view path);
/// Whether the compiler reads this path, given the package's source folder (`.` for the top).
bool IsSourceFile(std::string_view path, std::string_view source);
/// Whether the path counts towards the source digest.
bool IsDigested(std::string_view path, std::string_view source);
/// Whether a file or folder of this name is passed over when looking for sources.
bool IsSkippedName(std::string_view name);
/// What goes before the path of a file in that folder: nothing for `.`, otherwise `FOLDER/`.
std::string FolderPrefix(std::string_view folder);

/// What an author's folder ships: `node_modules`, `dist` and dot-names are passed over. `watch`, if given, is called
/// with each file and folder before it is read.
Result<SourceTree> ReadFolder(const Path& folder, const Watcher& watch = {});
/// The same for an unpacked archive or an installed copy, where only dot-names are passed over.
Result<SourceTree> ReadUnpackedFolder(const Path& folder);
/// The folders that hold the files, each after its parent. The first is the top, whose path is empty.
std::set<std::string> ListFolders(const SourceTree& tree);
/// Writes the files below a folder that does not exist yet.
Result<void> WriteFolder(const SourceTree& tree, const Path& folder);

/// SHA-256 over the path, a NUL, the contents and a NUL of each digested file, in the order of UTF-16 paths.
std::string DigestSources(const SourceTree& tree, std::string_view source);

/// A tree as one file, for the cache and for mirrors: the line `august sources 1`, then for each file its path and
/// its decimal size, each on a line, and its bytes. Reading it takes no archive library, and so no second process.
std::string EncodeTree(const SourceTree& tree);
/// Refuses any path that a package cannot ship, and anything past the limits.
Result<SourceTree> DecodeTree(std::string_view bytes);

}  // namespace august::pkg
