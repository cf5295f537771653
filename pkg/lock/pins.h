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

  /// A pin that a merge has left open.
  struct Doubt {
    std::vector<std::string> candidates;
    /// Whether these are what the two sides chose. If not, the pin is one of them, and nobody knows which.
    bool is_dispute = false;
  };

  /// Lets a git request or a local archive be resolved afresh.
  void Release(const std::string& request);
  /// The same for every git request.
  void ReleaseCommits();

  /// Commits and archive integrities, by request.
  std::map<std::string, std::string> commits;
  std::map<std::string, std::string> integrities;
  /// What those gave, by the package's key.
  std::map<std::string, Contents> contents;
  /// Package names by key, which let an override apply without fetching what it replaces.
  std::map<std::string, std::string> names;

  /// The rest are by request too. These two are as in the lock.
  std::map<std::string, std::string> tags;
  std::map<std::string, UnifiedRequest> unified;
  /// The commits that Release has let go.
  std::map<std::string, std::string> released;
  std::map<std::string, Doubt> doubts;
  /// Commits that nothing else in the lock refers to. We never write such a lock, so it was merged by hand or by
  /// `-X ours`, and the commit may be the one of another request.
  std::map<std::string, std::string> orphans;
};

/// A manifest that we generate names the level, so digests carry over only to an install at the lock's own.
Pins PinsOf(const Lock& lock, const std::string& level);

}  // namespace august::pkg
