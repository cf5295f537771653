// The whole comparison of two releases, which `package diff` and `update` share.

#pragma once

#include <vector>

#include "driver/compare/diff.h"
#include "pkg/install/installation.h"

namespace august::driver {

/// One package of an installation, whose other packages supply its dependencies.
struct Release {
  const pkg::Installation& installation;
  size_t index;
};

/// Compares their manifests, descriptors and exported August API, breaking changes first. Writes nothing. Fails with
/// `PACKAGE_DIFF` if either does not compile.
Result<std::vector<Change>> CompareInstalled(const Release& before, const Release& after);

}  // namespace august::driver
