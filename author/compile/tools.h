// The programs that an author's machine brings to a build: finding them, holding them to the recipe's pins, and running
// them. A consumer needs none of these.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "author/recipe/recipe.h"
#include "support/process.h"

namespace august::author {

struct BuildTools {
  /// `clang++-19` for `clang-19`.
  std::string ClangForCxx() const;

  std::string clang;
  /// Empty unless the recipe builds with it or pins it.
  std::string cmake;
  std::string cargo;
  /// Tool to its version, for provenance.
  std::map<std::string, std::string> versions;
};

/// Finds what the recipe needs. A tool that is missing, or is not the pinned version, is `NATIVE_TOOL`.
Result<BuildTools> FindBuildTools(const Recipe& recipe);

/// The major version of the LLVM in this toolchain.
Result<std::string> OwnLlvmMajor();
/// That of the Clang that the recipe pins, and else our own.
Result<std::string> ClangMajor(const Recipe& recipe);

/// `NAME-MAJOR` where LLVM's tools have such names, as on Debian, and else `NAME`.
std::string LlvmProgram(const std::string& name, const std::string& major);

/// The first dotted number of `Debian clang version 19.1.7 (3)`, `cmake version 3.25.1` or `cargo 1.65.0`.
std::string VersionIn(std::string_view banner);

/// Runs a program that must succeed and returns its stdout. A failure is `NATIVE_BUILD`, with what the program said.
Result<std::string> RunTool(const std::vector<std::string>& arguments, const ProcessOptions& options = {});

}  // namespace august::author
