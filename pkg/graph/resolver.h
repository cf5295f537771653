// From a project's requests to the packages that they lead to.
//
// There is no version solving: each identity is one package, and different versions stand side by side. Cycles are
// allowed. The graph is loaded a level at a time, so that all the repositories of a level are fetched together.
//
// Two settings then redirect edges. An override replaces a package by name, before it is fetched if possible. `unify`
// is Go's minimal version selection: once everything is read, each request moves to the highest compatible version of
// the same package that anyone asked for.
//
//   app -> maps -> geo#v1.2.0          with unify:     app -> maps -> geo#v1.4.0
//       -> geo#v1.4.0                                      -> geo#v1.4.0

#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "pkg/graph/loader.h"
#include "pkg/lock/lock.h"
#include "pkg/project/project.h"

namespace august::pkg {

/// What is asked for, and by whom.
struct Requirements {
  Path root;
  /// What messages call the project.
  std::string label;
  Requests specifications;
  Requests overrides;
  bool unify = false;
  /// In a workspace, by request: a member that makes it, and its alias there.
  std::map<std::string, std::pair<std::string, std::string>> askers;
};

Requirements RequirementsOf(const Project& project);

struct Graph {
  /// Complete but for its generation and its `native` section.
  Lock lock;
  /// The files to install, in the order of the lock's packages.
  std::vector<SourceTree> trees;
  /// For each request that an override answers with an earlier version, a sentence that says so.
  std::vector<std::string> downgrades;
};

/// A failure shows the chain of packages that led to it. Offline, one failure lists all that was found missing.
Result<Graph> Resolve(const Requirements& requirements, Loader& loader);

}  // namespace august::pkg
