// The folder in which one target of a binding is built.
//
// The build runs on a copy of the native inputs, so a file outside their digest cannot affect it, and nothing is
// written among the author's sources.

#pragma once

#include <map>
#include <string>

#include "author/recipe/recipe.h"
#include "support/files.h"

namespace august::author {

/// `.aug-build/native/ID/`.
class Workspace {
 public:
  /// Empties the target's workspace, and copies the package's native inputs there.
  static Result<Workspace> Create(const Path& package, const RecipeTarget& target);

  /// Brings the copy up to date with the inputs that have changed since, such as generated ones.
  Result<void> CopyInputs();

  /// Puts other text in the place of an input, such as `native/generated/adapter.c`, until the next CopyInputs.
  Result<void> Substitute(const std::string& input, std::string_view text);

  /// The package's folder.
  const Path& package() const { return package_; }
  /// Where the workspace really is.
  const Path& real_root() const { return real_root_; }
  /// The name under which build tools get it. Makefiles and CMake paste paths into shell commands, so a workspace
  /// below `my project` or `$(id)` is reached through a link with a plain name.
  const Path& root() const { return root_; }
  /// A temporary folder with a plain name, for files that only we and Clang read.
  const Path& scratch() const { return scratch_.path(); }

  /// The copy of `native/`.
  Path native() const { return root_ / "native"; }
  /// Each of the recipe's sources, unpacked and patched, in a folder of its name.
  Path sources() const { return root_ / "sources"; }
  /// `include/` and `lib/` of the packages that the recipe uses.
  Path dependencies() const { return root_ / "dependencies"; }
  /// For the build system's own files.
  Path build() const { return root_ / "build"; }
  /// What will be packed.
  Path stage() const { return root_ / "stage"; }

  /// Whether an absolute path lies in the workspace, under either of its names.
  bool Holds(const Path& path) const;

 private:
  Workspace(Path package, Path real_root, TemporaryDirectory scratch);

  Path package_;
  Path real_root_;
  Path root_;
  TemporaryDirectory scratch_;
  /// Each input that was copied, with its digest at the time.
  std::map<std::string, std::string> copied_;
};

/// Whether a shell, make and CMake all read the path as it is written.
bool IsPlainPath(const Path& path);

/// Whether `path` is `folder` or lies below it, judging by their spelling alone.
bool IsWithin(const Path& path, const Path& folder);

/// Copies a file, keeping only whether it is executable.
Result<void> CopyKeepingExecutable(const Path& from, const Path& to);

}  // namespace august::author
