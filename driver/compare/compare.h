// Reading an installed release, so that it can be compared with another (diff.h).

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

/// Fills in as much of the surface as can be read, and fails if that is not all: with `PACKAGE_DIFF` if the release
/// does not compile. Writes nothing.
Result<void> ReadSurface(const Release& release, Surface& surface);

/// Compares two releases, which must both be readable in full.
Result<std::vector<Change>> CompareInstalled(const Release& before, const Release& after);

}  // namespace august::driver
