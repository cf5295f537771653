// The folder that a command works on: an application or a library, and what it depends on.

#pragma once

#include <optional>
#include <string>

#include "pkg/manifest/manifest.h"
#include "pkg/project/config.h"
#include "pkg/sources/source_tree.h"
#include "support/files.h"
#include "support/json.h"

namespace august::pkg {

struct Project {
  Path source_root() const { return source == "." ? root : root / source; }
  /// `name@version`, or else its folder's name.
  std::string Label() const;
  /// Derives everything below from `tree` again, after a file there has been changed.
  Result<void> Reread();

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
  std::string compiler_requirement;
  /// The manifest's `native` block, unless the library has a recipe whose build is missing or stale.
  std::optional<Native> native;
  /// Says so in that case, which is a failure only for work that needs the artifact.
  std::optional<Error> unbuilt;
  /// What it depends on: `packages` of `main.yaml`, then the manifest's `dependencies`, then its URL imports.
  Requests specifications;
  /// Its own files, as they were read.
  SourceTree tree;
};

/// The folder's real path. Fails with `PROJECT` if it has neither `main.aug` nor the marks of a library.
Result<Path> FindProject(const Path& folder);

/// `watch`, if given, is called with each file and folder before it is read.
Result<Project> LoadProject(const Path& folder, const Watcher& watch = {});

}  // namespace august::pkg
