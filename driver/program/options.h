// What a build is asked to make.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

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
  /// Report each step as it starts.
  bool progress = false;
  /// Compile even if the earlier output is up to date.
  bool rebuild = false;
  /// The output will be moved away, so no stamp is kept for it.
  bool is_transient = false;
};

inline const abi::Target& TargetOf(const BuildOptions& options) {
  return options.install.target != nullptr ? *options.install.target : *abi::CurrentHost().target;
}

}  // namespace august::driver
