// The folder that a command works on: an application or a library, and what it depends on.

#pragma once

#include <string>

#include "pkg/project/config.h"
#include "pkg/sources/source_tree.h"
#include "support/files.h"
#include "support/json.h"

namespace august::pkg {

struct Project {
  Path source_root() const { return source == "." ? root : root / source; }

  /// Absolute, with links resolved.
  Path root;
  Config config;
  bool is_library = false;
  /// From the manifest. Both are empty for an application, and for a library that has none.
  std::string name;
  std::string version;
  /// The folder of its sources, from the root: `.` for an application.
  std::string source = ".";
  /// `aug-package.json`, validated, with the overlay of the last `package build`; null if there is none.
  Json manifest;
  /// What it depends on: `packages` of `main.yaml`, then the manifest's `dependencies`, then its URL imports.
  Requests specifications;
  /// Its own files, as they were read.
  SourceTree tree;
};

/// Fails with `PROJECT` if the folder has neither `main.aug` nor the marks of a library.
Result<Project> LoadProject(const Path& folder);

}  // namespace august::pkg
