// A place to prepare files beside their destination, so that each is published by one rename.
//
// The destination is often a folder that the user ships, and a killed writer cannot clean up after itself. So a
// staging folder holds a lock for as long as its writer lives, and the next writer removes those that nobody holds:
//
//   PARENT/.aug-staging-XXXX/lock
//   PARENT/.aug-staging-XXXX/files/     what the writer sees

#pragma once

#include <utility>

#include "support/file_lock.h"
#include "support/files.h"

namespace august {

class Staging {
 public:
  /// Makes one in the folder, which it creates if need be, after removing any that dead writers left there.
  static Result<Staging> Create(const Path& parent);

  /// An empty folder, which may itself be renamed. What is left of it goes with this object.
  Path path() const { return folder_.path() / "files"; }

 private:
  Staging(TemporaryDirectory folder, FileLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  TemporaryDirectory folder_;
  /// Last, so that it is closed first: NFS cannot remove a folder that holds an open file.
  FileLock lock_;
};

}  // namespace august
