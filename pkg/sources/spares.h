// Files of earlier snapshots that the source cache keeps, for the next snapshot to link rather than write.
//
//   spares-v1/USER/DIGEST/N       a hard link to the Nth file of the package with that source digest
//
// A file that two projects shared would carry an edit from one to the other, and no permission stops root from making
// one. So a spare is lent to one project at a time: it is linked only while the cache has its sole name, which is once
// the snapshot that had it is gone. Nor is a spare trusted, since its last borrower may have edited it: each is
// compared with the verified sources before it is linked. Whatever cannot be borrowed is written.
//
// A hard link is as good as the file, so a project needs nothing of the cache once it is installed.

#pragma once

#include <sys/stat.h>

#include <optional>
#include <string>

#include "pkg/sources/source_tree.h"

namespace august::pkg {

/// This user's folder of spares.
Path SparesFolder(const Path& source_cache);

class Spares {
 public:
  /// For writing packages into `destination`, a new and empty folder. Empty if spares cannot be had there, as when the
  /// cache is on another file system or another install has them.
  static std::optional<Spares> Open(const Path& source_cache, const Path& destination);

  /// Makes `DESTINATION/KEY` hold the tree, and keeps what it had to write as spares. Safe from several threads.
  Result<void> WritePackage(const SourceTree& tree, const std::string& digest, const std::string& key) const;

 private:
  enum class Outcome : uint8_t { kLinked, kAbsent, kUnfit, kUnavailable };

  /// Names are from the two folders.
  Outcome Borrow(const std::string& spare, const std::string& file, const std::string& contents) const;
  void Keep(const std::string& file, const std::string& digest, const std::string& spare) const;

  /// Locked for as long as it is open, so that no spare is lent twice.
  File folder_;
  File destination_;
  /// The destination's owners and permissions, from which those of a new file in it follow.
  struct stat model_{};
};

}  // namespace august::pkg
