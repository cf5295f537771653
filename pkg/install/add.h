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

struct AddOptions {
  /// For a single request.
  std::optional<std::string> alias;
  /// A request that names no version gets the newest release.
  bool latest = false;
  bool for_tests = false;
};

/// Declares each request to the installer.
Result<std::vector<Addition>> DeclareAdditions(Installer& installer, const std::vector<std::string>& requests,
                                               const AddOptions& options);

}  // namespace august::pkg
