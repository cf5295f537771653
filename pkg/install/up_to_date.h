// The stamp by which an install with nothing to do finishes in a few stat calls, before any parsing or hashing.

#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_set>

#include "pkg/install/installation.h"
#include "support/stamp.h"

namespace august::pkg {

class InstallStamp {
 public:
  /// What an install established, beyond that the lock holds and the sources match it.
  struct Facts {
    size_t package_count = 0;
    bool has_artifacts = false;
    bool lock_is_newest = false;
    /// Whether each build fetches the artifacts of its own view (view.h), so that the stamp need not vouch for them.
    bool has_views = false;
  };

  /// Make it before reading the project.
  InstallStamp(Path root, const InstallOptions& options);

  /// The facts that were saved, if nothing has changed since.
  std::optional<Facts> Check() const;

  /// Safe to call from several threads.
  void WatchInput(const Path& path);
  Stamp& outputs() { return stamp_; }
  void Save(Facts facts) const;

 private:
  Path root_;
  Path file_;
  std::string key_;
  std::mutex mutex_;
  Stamp stamp_;
  std::unordered_set<std::string> watched_;
};

/// The number of packages, if the stamp shows that `install` has nothing to do.
std::optional<size_t> CountIfNothingToInstall(const Path& folder, const InstallOptions& options);

}  // namespace august::pkg
