// The libraries inside a package's artifacts, as its manifest lists them.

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
/// The same for a `native` block.
std::vector<NativePart> ListNativeParts(const Json& native);

}  // namespace august::pkg
