// The third-party source releases that recipes build from, kept as `upstream-v1/SHA256` in the source cache.

#pragma once

#include <string>

#include "pkg/settings/settings.h"

namespace august::pkg {

inline constexpr char kTarballsFolder[] = "upstream-v1";

struct Tarball {
  std::string url;
  std::string sha256;
};

/// The verified file in the cache. It comes from a mirror or its origin if it is not there yet.
Result<Path> CacheTarball(const Settings& settings, const Tarball& tarball, bool offline);

}  // namespace august::pkg
