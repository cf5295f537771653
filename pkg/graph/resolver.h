// From a project's requests to the packages that they lead to.
//
// There is no version solving: each identity is one package, and different versions stand side by side. Cycles are
// allowed. The graph is loaded a level at a time, so that all the repositories of a level are fetched together.

#pragma once

#include <vector>

#include "pkg/graph/loader.h"
#include "pkg/lock/lock.h"
#include "pkg/project/project.h"

namespace august::pkg {

struct Graph {
  /// Complete but for its generation and its `native` section.
  Lock lock;
  /// The files to install, in the order of the lock's packages.
  std::vector<SourceTree> trees;
};

/// A failure shows the chain of packages that led to it. Offline, one failure lists all that was found missing.
Result<Graph> Resolve(const Project& project, Loader& loader);

}  // namespace august::pkg
