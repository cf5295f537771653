// Two releases side by side, as `package diff` shows them and as `package release` judges them.

#pragma once

#include <string>
#include <vector>

#include "driver/compare/diff.h"

namespace august::author {

struct ReleaseDiff {
  struct Side {
    std::string Label() const { return name + "@" + version; }

    std::string name;
    std::string version;
  };

  /// Fails with `PACKAGE_DIFF` if the version number understates the changes.
  Result<void> RequireHonestVersion() const;

  Side before;
  Side after;
  /// Breaking ones come first.
  std::vector<driver::Change> changes;
  /// The lowest version that these changes allow.
  std::string lowest_version;
  bool is_understated = false;
};

/// Each release is a folder, an archive or a request.
Result<ReleaseDiff> DiffReleases(const std::string& before, const std::string& after, bool offline);

}  // namespace august::author
