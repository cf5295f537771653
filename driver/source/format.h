// Formats a project's own files. They need only parse, so nothing is installed.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/result.h"

namespace august::driver {

struct FormattedFile {
  /// From the project's folder.
  std::string name;
  Path path;
  std::string text;
  bool is_changed = false;
};

/// Every source file of the project, or just one. If any does not parse, that is reported and none is given.
Result<std::vector<FormattedFile>> FormatProject(const Path& folder, const std::optional<Path>& only);

}  // namespace august::driver
