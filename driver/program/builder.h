// Brings one output of a project up to date: install, check, lower, deploy, compile, link.
//
// Two keys avoid work. A stamp of the inputs and outputs answers "nothing changed" with stat calls alone. When it
// misses, the front end runs, and a digest of all that the output depends on is compared with the output's record.

#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pkg/install/installation.h"

namespace august::driver {

enum class Product : uint8_t { kExecutable, kLibrary, kObject, kIr, kLlvm, kTests };

struct BuildOptions {
  Path folder = ".";
  pkg::InstallOptions install;
  Product product = Product::kExecutable;
  /// A serialised program to compile in place of the project's sources.
  Path ir_input;
  /// Where the output goes. A bare name, or none, means the project's build folder.
  std::string out;
  /// Overrides `optimization` and `backend` of `main.yaml`.
  bool release = false;
  std::optional<std::string> backend;
  bool strip = false;
  /// Count the lines that tests run.
  bool coverage = false;
  /// Refuse a toolchain other than the locked one.
  bool exact_toolchain = false;
  /// Name each step on stderr.
  bool progress = false;
  /// The output will be moved away, so no stamp is kept for it.
  bool is_transient = false;
};

struct TestCase {
  /// `file:subject:group:case`, and `:N` for a row.
  std::string id;
  std::string group;
  std::string name;
  /// `file › subject › group › case`.
  std::string title;
};

using LinesByFile = std::map<std::string, std::set<uint32_t>>;

struct BuildOutput {
  Path path;
  Path project_root;
  /// Whether an earlier output was reused.
  bool cached = false;
  /// Holds the output if the project cannot be written to.
  std::optional<TemporaryDirectory> scratch;
  /// For Product::kTests.
  std::vector<TestCase> cases;
  /// Under BuildOptions::coverage, the lines that a test could run.
  LinesByFile countable_lines;
};

Result<BuildOutput> Build(const BuildOptions& options);

}  // namespace august::driver
