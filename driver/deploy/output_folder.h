// Moves a finished output and its files into a folder that may hold other programs, and the user's own files.
//
// The outputs of a folder share its `lib/`. If `first` was built with one `lib/libz.so.1` and `second` now comes with
// another, replacing the file would change what `first` computes. So every program looks in a private folder before
// `lib/`, and its libraries go there whenever `lib/` cannot take them:
//
//   first    lib/libz.so.1
//   second   private-4f1c9e0b7a2d5583/lib/libz.so.1
//
// Their data goes with them, since a library finds that from where it lies.
// The name is a digest of the program's artifacts, so the program has the same bytes wherever its libraries end up.
//
// The records (record.h) say which files builds have put there, and who still uses them. Only those files are ever
// replaced or removed.

#pragma once

#include <optional>
#include <string>

#include "driver/deploy/record.h"

namespace august::driver {

struct Publication {
  /// The output's final path.
  Path output;
  /// Whether that lies in the project's build folder, where no file is the user's.
  bool in_build_folder = false;

  /// Holds the files below, and takes the record on its way.
  Path staging;
  /// The new output, unless the one in place is right.
  std::optional<Path> staged_output;
  /// The new files, unless those in place are right.
  std::optional<pkg::Members> staged_files;
  /// Empty for an object, whose user links it against `lib/`.
  std::string private_folder;

  /// For the record.
  std::string key;
  std::string output_sha256;
};

/// Fails with `OUTPUT` if the path holds anything but an earlier output or an empty file.
Result<void> CheckReplaceable(const Path& output);

/// Publishes each file by one rename, so that a running program keeps the files that it has open. Then removes what
/// earlier builds of this output left and nothing needs. If it is killed, the next one finishes the job.
/// The caller holds a lock on the folder.
Result<BuildRecord> Publish(const Publication& publication);

}  // namespace august::driver
