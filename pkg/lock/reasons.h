// How a project comes to need a package, for `why`.

#pragma once

#include <string>
#include <vector>

#include "pkg/lock/lock.h"
#include "pkg/lock/native_parts.h"

namespace august::pkg {

struct Reason {
  size_t package;
  /// The native libraries inside it that were asked about.
  std::vector<NativePart> parts;
  /// Labels, from the project to the package. There can be very many ways, so each package that asks for it gives
  /// only its shortest.
  std::vector<std::vector<std::string>> chains;
};

/// One for each package that has this alias or name, or holds a native library with this text in its name.
std::vector<Reason> FindReasons(const Lock& lock, const std::string& project, const std::string& name);

}  // namespace august::pkg
