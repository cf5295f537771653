// `package release`: all that can be known about a release before it is public.

#pragma once

#include <string>
#include <vector>

#include "author/publish/uploads.h"

namespace august::author {

struct PreparedRelease {
  std::string commit;
  std::vector<Upload> uploads;
};

/// Checks the tag, the archives and the version number, plays a consumer, and writes `dist/SHA256SUMS`. It publishes
/// nothing.
Result<PreparedRelease> PrepareRelease(const Path& folder, const std::string& tag);

}  // namespace august::author
