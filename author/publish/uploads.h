// The archives that go with a release.

#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace august::author {

struct Upload {
  /// From the package's folder.
  std::string file;
  std::string url;
  std::string sha256;
};

/// Requires that the manifest records an archive of the current native inputs for each of the recipe's targets, and
/// that `dist/` holds those very bytes. One whose address is an earlier release's needs no upload, and may be absent.
/// Failures are `PACKAGE_RELEASE`.
Result<std::vector<Upload>> ListUploads(const Path& folder);

/// Writes `dist/SHA256SUMS`, if there is anything to upload.
Result<void> WriteChecksums(const Path& folder, const std::vector<Upload>& uploads);

}  // namespace august::author
