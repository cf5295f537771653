// What the projects that share the caches still need.
//
// A project needs whatever digest or commit appears in its lock, manifest, overlay or recipe. Searching the text,
// rather than parsing it, also spares what a lock in mid-merge names.

#pragma once

#include <set>
#include <string>
#include <vector>

#include "pkg/store/entry.h"

namespace august::pkg {

struct Needs {
  /// A project that cannot be read may need anything.
  bool Includes(const std::string& digest) const { return !unreadable.empty() || digests.contains(digest); }

  std::set<std::string> digests;
  /// Projects, or the store's records of them, that this user may not read.
  std::vector<Path> unreadable;
  /// The store's records of projects that no longer exist.
  std::vector<Path> dead_records;
};

/// Counts `project` among the store's users, whether or not it has been one.
Result<Needs> FindNeeds(const StoreLayout& store, const Path& project);

}  // namespace august::pkg
