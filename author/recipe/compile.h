// Turns a recipe into one shared library that exports the descriptor's symbols and nothing else.
//
// The build runs on a copy of the native inputs, so a file outside their digest cannot affect it, and nothing is
// written among the author's sources.

#pragma once

#include <string>
#include <vector>

#include "author/recipe/recipe.h"
#include "author/recipe/tools.h"

namespace august::author {

/// `.aug-build/native/ID/`, where one target is built.
struct Workspace {
  /// The copy of `native/`.
  Path native() const { return root / "native"; }
  /// Each of the recipe's sources, unpacked and patched, in a folder of its name.
  Path sources() const { return root / "sources"; }
  /// For the build system's own files.
  Path build() const { return root / "build"; }
  /// What will be packed.
  Path stage() const { return root / "stage"; }

  Path root;
};

/// Empties the target's workspace and copies the native inputs there.
Result<Workspace> PrepareWorkspace(const Path& folder, const RecipeTarget& target);

/// Downloads, unpacks and patches the recipe's sources.
Result<void> FetchSources(const Recipe& recipe, const Workspace& workspace, bool offline);

/// `{native}`, `{sources}`, `{build}` and `{triple}`, which any flag or path of a recipe may use.
Placeholders PathPlaceholders(const Workspace& workspace, const RecipeTarget& target);

/// Builds `stage/lib/LIBRARY`. What the compilers say goes to stderr.
Result<void> CompileAdapter(const Recipe& recipe, const RecipeTarget& target, const BuildTools& tools,
                            const Workspace& workspace, const std::vector<std::string>& symbols);

/// The folders in which the compiler finds the target's system libraries.
Result<std::vector<Path>> SystemLibraryPaths(const RecipeTarget& target, const BuildTools& tools);

}  // namespace august::author
