// `package init`: a new package, which appears complete or not at all.

#pragma once

#include <string>

#include "author/start/starter.h"

namespace august::author {

/// Returns the package's name. The folder may exist; see PublishStarter.
Result<std::string> InitPackage(const Path& folder, const StarterOptions& options);

}  // namespace august::author
