// What the compiler is asked to read: folders of source and how they name one another. The package manager has
// already installed and verified them; the compiler knows nothing of locks or networks.

#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::compiler {

struct SourcePackage {
  /// Both empty for an application.
  std::string name;
  std::string version;
  /// The folder whose `.aug` files are the package, at any depth.
  Path source_root;
  /// Goes before a file's path from `source_root` in diagnostics and debug information, such as "" or "src/".
  /// It is relative to the project, so that no absolute path reaches an output.
  std::string shown_prefix;
  /// Indices into SourcePlan::packages, by alias. A quoted URL import is keyed by the text between its quotes.
  std::map<std::string, size_t> dependencies;
  /// Its `native.abi.json`; empty if it has no native code.
  Path descriptor;
  /// The aliases whose imports only tests may use. Those that are not among `dependencies` were left out, and with
  /// them go the tests of the files that import them.
  std::set<std::string> test_aliases;
};

/// The settings of `main.yaml` that bear on checking. They apply to the project's own files.
struct LanguageOptions {
  bool strict_modules = false;
  /// Rules as written: "folder: allowed, allowed".
  std::vector<std::string> module_dependencies;
  /// The names of the enabled warnings.
  std::vector<std::string> lints;
  size_t max_public_symbols = 12;
  size_t max_dependencies = 8;
  /// `none`, `public` or `all`.
  std::string require_comments = "none";
};

struct SourcePlan {
  /// The project comes first. Each `name@version` appears once.
  std::vector<SourcePackage> packages;
  /// A library has `export.aug` where an application has `main.aug`.
  bool is_library = false;
  LanguageOptions options;
};

}  // namespace august::compiler
