// The API of a package, as Markdown.

#pragma once

#include <optional>
#include <string>

#include "pkg/install/installation.h"

namespace august::driver {

/// Of the dependency that has this alias, of a folder of the standard library such as `august.io`, or with no name of
/// the project itself.
Result<std::string> DocumentPackage(const Path& folder, const std::optional<std::string>& name,
                                    pkg::InstallOptions options);

}  // namespace august::driver
