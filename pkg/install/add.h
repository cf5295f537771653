// From what was typed after `add` to the entries of `main.yaml`.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pkg/install/installer.h"

namespace august::pkg {

struct Addition {
  std::string alias;
  std::string request;
  /// For a repository that was named with no revision, and has releases: the request for the newest.
  std::string newest;
};

/// Declares each request to the installer. `alias` is for a single one. With `latest`, a request that names no version
/// gets the newest release.
Result<std::vector<Addition>> DeclareAdditions(Installer& installer, const std::vector<std::string>& requests,
                                               const std::optional<std::string>& alias, bool latest);

}  // namespace august::pkg
