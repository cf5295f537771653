// What a lock says a program is made of, down to the libraries inside its artifacts.

#pragma once

#include <string>
#include <vector>

#include "pkg/lock/lock.h"

namespace august::pkg {

/// A library inside a package's artifacts.
struct NativePart {
  auto operator<=>(const NativePart&) const = default;

  std::string id;
  std::string version;
  /// `static` or `dynamic`, or `upstream` for the wrapped library where no component names it.
  std::string linkage;
};

/// The components of all the package's artifacts, each once, and its upstream library.
std::vector<NativePart> ListNativeParts(const LockedPackage& package);

/// CycloneDX 1.5. It has no time or serial number, so one lock always gives the same bytes.
Json BillOfMaterials(const Lock& lock, const std::string& project);

}  // namespace august::pkg
