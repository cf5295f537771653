// All that a build system needs to make one target's library: the folders, the tools, the flags and the environment.

#pragma once

#include <string>
#include <vector>

#include "author/compile/dependencies.h"
#include "author/compile/tools.h"
#include "author/compile/workspace.h"
#include "author/recipe/recipe.h"
#include "support/process.h"

namespace august::author {

/// Marks the adapter's own sources among those that CMake compiles. share/adapter.cmake defines it.
inline constexpr std::string_view kAdapterMacro = "-DAUG_ADAPTER";

struct Job {
  /// `stage/lib/libNAME.so.1`.
  Path Output() const;
  /// `--target=...`.
  std::string TargetFlag() const;

  /// Flags that name no path, and so survive the word splitting that `CFLAGS` gets.
  Words CodeFlags() const;
  /// Those, the include paths and the recipe's own, unless they are for rustc.
  Words CompileFlags() const;
  /// Sets the library's name, search path and exports, so that it needs no patching afterwards.
  Words LinkFlags() const;
  /// Writes the list of exports that LinkFlags names.
  Result<void> WriteExports(const Words& symbols) const;

  const Recipe& recipe;
  const RecipeTarget& target;
  Workspace workspace;
  bool offline = false;
  /// False where the library was compiled elsewhere. No tool is then run, nor needed.
  bool compiles = true;

  BuildTools tools;
  Dependencies dependencies;
  /// `{native}`, `{sources}`, `{build}`, `{dependencies}`, `{triple}` and `{env.NAME}`, which any flag or path of a
  /// recipe may use.
  Placeholders placeholders;
  /// The target's, with their placeholders replaced.
  Words flags;
  Words link_flags;
  /// How each step of the build is run.
  ProcessOptions step;
};

Words Concatenate(std::initializer_list<Words> parts);

}  // namespace august::author
