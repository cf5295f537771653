// From a project to the serialised program that the compiler is given.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "driver/program/coverage.h"
#include "driver/program/options.h"

namespace august::driver {

struct TestCase {
  /// `file:subject:group:case`, and `:N` for a row.
  std::string id;
  std::string group;
  std::string name;
  /// `file › subject › group › case`.
  std::string title;
  /// For a row, its values as the source has them: `zones=4, due=720`.
  std::string row;
};

struct SerialisedProgram {
  std::string ir;
  /// Of every source file that was read. An edit that leaves the program as it was still counts as a change.
  std::string sources_sha256;
  /// For Product::kTests.
  std::vector<TestCase> cases;
  /// Under BuildOptions::coverage.
  LinesByFile countable_lines;
  /// The symbols of each descriptor that the checker read, by its file, so that linking need not parse it again.
  std::map<Path, std::vector<std::string>> native_symbols;
};

/// Checks and lowers the project, reporting its diagnostics.
Result<SerialisedProgram> LowerProject(const pkg::Project& project, const pkg::Installation& installation,
                                       const BuildOptions& options);

/// Reads and verifies what `build --emit ir` wrote.
Result<SerialisedProgram> ReadProgram(const Path& file);

}  // namespace august::driver
