// Checks a project for a build, with only as much of its dependencies as it can reach.
//
// A program that calls three functions of a binding with 600 would spend most of each rebuild on the other 597. So
// dependencies are checked whole once, and outlined. From then on a function stays only if its name is a word of the
// project, or of something else that stays. Types always stay, since they can matter without being named.
//
// The build that makes the outline goes on from the excerpt too, so an output does not depend on what was cached.

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "driver/program/front_end.h"

namespace august::driver {

struct CheckedForBuild {
  /// Any mistakes are those that checking everything finds.
  CheckedProject checked;
  /// Of every source file, whole.
  std::string sources_sha256;
  /// All the symbols of each descriptor, by its file.
  std::map<Path, std::vector<std::string>> native_symbols;
};

/// Keeps the outline in the build folder's state, under this name.
Result<CheckedForBuild> CheckForBuild(const compiler::SourcePlan& plan, const Path& build_folder,
                                      std::string_view name);

}  // namespace august::driver
