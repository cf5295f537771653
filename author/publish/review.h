// `package check`: what a package needs before others can rely on it.

#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::author {

struct PackageReview {
  struct Finding {
    /// `exports`, `docs`, `tests`, `license` or `notices`.
    std::string check;
    std::string message;
    std::string help;
  };

  size_t exports = 0;
  size_t tests = 0;
  std::vector<Finding> findings;
};

/// Fails if the package does not compile.
Result<PackageReview> ReviewPackage(const Path& folder, bool offline);

}  // namespace august::author
