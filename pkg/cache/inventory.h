// What the caches hold, and which of it nothing needs any more.
//
// An item is in use if its digest appears in the lock, manifest or overlay of a project that has used the caches and
// still exists. Searching the text, rather than parsing it, also spares what a lock in mid-merge names.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pkg/settings/settings.h"

namespace august::pkg {

struct CacheItem {
  /// `artifact`, `sources`, `download` (a repository or an npm archive) or `leftover`.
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
