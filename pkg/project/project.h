// The folder that a command works on: an application, a library or the root of a workspace, and what it depends on.

#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pkg/manifest/manifest.h"
#include "pkg/project/config.h"
#include "pkg/sources/source_tree.h"
#include "support/files.h"
#include "support/json.h"

namespace august::pkg {

struct Project {
  Path source_root() const { return source == "." ? root : root / source; }
  /// Where its lock and its installed packages are.
  const Path& lock_root() const { return workspace.empty() ? root : workspace; }
  bool is_workspace_root() const { return !workspace.empty() && workspace == root; }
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
  /// A member also has what it takes from its workspace. A workspace's root has every request that leads out of the
  /// workspace: its own under their aliases, and the members' under UrlKey.
  Requests specifications;
  /// Those of them that only its tests may use.
  std::set<std::string> test_aliases;
  /// Its own files, as they were read.
  SourceTree tree;

  /// The root of the workspace that it belongs to, or is; empty if there is none.
  Path workspace;
  /// For a member: that root's `main.yaml`, and its own path from there.
  OuterConfig membership;
  /// For the root.
  std::vector<Project> members;
};

/// A request of a workspace's root or of a member, as the workspace's lock spells it: a path starts from the root.
std::string LockedSpelling(const Project& project, const std::string& request);

/// The folder's real path. Fails with `PROJECT` unless it has `main.aug`, the marks of a library or a workspace.
Result<Path> FindProject(const Path& folder);

/// `watch`, if given, is called with each file and folder before it is read.
Result<Project> LoadProject(const Path& folder, const Watcher& watch = {});

}  // namespace august::pkg
