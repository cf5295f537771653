// Brings one output of a project up to date: install, check, lower, deploy, compile, link.

#pragma once

#include <optional>
#include <string>

#include "pkg/install/installation.h"
#include "support/json.h"

namespace august::cli {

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
};

struct BuildOutput {
  Path path;
  Path project_root;
  /// Whether an earlier output was reused.
  bool cached = false;
  /// Holds the output if the project cannot be written to.
  std::optional<TemporaryDirectory> scratch;
};

Result<BuildOutput> Build(const BuildOptions& options);

}  // namespace august::cli
