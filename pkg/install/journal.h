// Changing the lock together with the files that declare dependencies, so that a kill leaves the old state or the new.
//
// The lock is written last, and its rename is the moment of commitment. Until then `.aug-journal.json` says how to
// undo the other files:
//
//   {"format": 1, "lock": SHA256 OF THE NEW LOCK, "edits": [{"file", "before": TEXT OR NULL, "after"}]}

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::pkg {

inline constexpr char kJournalFile[] = ".aug-journal.json";

struct FileEdit {
  /// `main.yaml` or `aug-package.json`, after the folder of a workspace's member if it is in one.
  std::string file;
  /// Empty if the file did not exist.
  std::optional<std::string> before;
  std::string after;
};

/// Writes the edits and the lock, each synced. A failure leaves all of them as they were.
Result<void> CommitChange(const Path& root, const std::vector<FileEdit>& edits, const std::string& lock_text);

/// Settles a change that a killed writer left. A file that the user has edited since is left alone.
Result<void> RecoverChange(const Path& root);

}  // namespace august::pkg
