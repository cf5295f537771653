// What the caches hold, and which of it nothing needs any more.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pkg/settings/settings.h"

namespace august::pkg {

struct CacheItem {
  /// `artifact`, `sources`, `download` (a repository or one commit of it, an archive, or advisories) or `leftover`.
  std::string kind;
  Path path;
  uint64_t bytes = 0;
  bool in_use = false;
};

/// Counts `project` among the users, whether or not it has been one.
Result<std::vector<CacheItem>> ListCaches(const Settings& settings, const Path& project);

/// Waits until no command is using the caches, removes what is not in use and returns that.
Result<std::vector<CacheItem>> PruneCaches(const Settings& settings, const Path& project);

/// The summed sizes of a file, or of the files below a folder.
uint64_t MeasureTree(const Path& path);

}  // namespace august::pkg
