// The GitHub Actions workflow that releases a binding, filled in from `share/august/workflow.yml`.

#pragma once

#include <string>

#include "support/files.h"

namespace august::author {

struct Workflow {
  /// Writes the file, unless one that differs is in its place.
  Result<void> Save() const;

  /// Below the top of the repository, which is where GitHub looks.
  Path file;
  std::string text;
};

/// Fails with `PACKAGE_WORKFLOW` if the package's recipe has no target that the workflow can build.
Result<Workflow> ReleaseWorkflow(const Path& folder);

}  // namespace august::author
