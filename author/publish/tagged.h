// The commit that a release is made from.

#pragma once

#include <string>

#include "support/files.h"

namespace august::author {

struct TaggedCommit {
  std::string commit;
  /// The request by which a consumer on this machine gets the package at the tag.
  std::string request;
};

/// Requires that the tag is `vVERSION` and names the current commit, and that the package's folder is exactly as
/// committed, with no native input that git ignores. Failures are `PACKAGE_RELEASE`.
Result<TaggedCommit> RequireCleanTag(const Path& folder, const std::string& tag, const std::string& version);

}  // namespace august::author
