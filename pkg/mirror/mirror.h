// A folder of static files that stands in for every origin of a lock:
//
//   mirror.json            {"format": 1}
//   sources-v1/DIGEST      a package's sources, by its source digest
//   artifacts-v1/SHA256    an artifact's archive or a recipe's tarball, byte for byte
//
// Files are named by what the lock already says of them, so a mirror needs no index and no trust, many projects can
// share one, and a file never changes once written. Each folder's name carries the version of its own files; readers go
// by those alone, and `mirror.json` keeps an old writer out of a newer layout.

#pragma once

#include <cstddef>
#include <span>

#include "pkg/install/installation.h"
#include "pkg/store/tarballs.h"

namespace august::pkg {

struct MirrorCounts {
  size_t sources = 0;
  size_t artifacts = 0;
};

/// Adds all that the project needs as it stands: its locked sources, the artifacts of every target with its own among
/// them, and the tarballs of its recipe. Only files that are damaged are replaced.
Result<MirrorCounts> WriteMirror(const Path& root, std::span<const Tarball> tarballs, const Path& mirror,
                                 const InstallOptions& options);

}  // namespace august::pkg
