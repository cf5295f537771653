// What an earlier lock has settled, and a new one keeps unless the user asks otherwise.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "pkg/lock/lock.h"

namespace august::pkg {

struct Pins {
  struct Contents {
    std::string digest;
    /// Where a copy may be installed, from `.aug-packages`.
    std::string path;
  };

  /// Lets a git request or a local archive be resolved afresh.
  void Release(const std::string& request);

  /// Commits and archive integrities, by request.
  std::map<std::string, std::string> commits;
  std::map<std::string, std::string> integrities;
  /// What those gave, by the package's key.
  std::map<std::string, Contents> contents;
  /// Package names by key, which let an override apply without fetching what it replaces.
  std::map<std::string, std::string> names;
};

/// A manifest that we generate names the level, so digests carry over only to an install at the lock's own.
Pins PinsOf(const Lock& lock, const std::string& level);

/// What can be saved from a lock with conflict markers.
struct MergedLock {
  Pins pins;
  /// The `native` section of a side that is still JSON, or null.
  Json native;
  /// Requests that each side moved to a different place. Ours wins.
  std::vector<std::string> disputed;
};

MergedLock MergeConflictedLock(std::string_view text);

}  // namespace august::pkg
