// Answers "has anything changed?" with stat calls alone.
//
// A stamp file holds a key (the flags that the work depended on), each watched path with its size, inode, mtime and
// ctime, and a payload for the caller, whose length comes first so that a cut shows. Fields end with NUL, which no path
// holds. A stamp can only say that nothing changed; when it misses, the caller compares contents.

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/files.h"

namespace august {

/// A file's size, inode and times as text, which changes whenever the file does.
std::string FileFingerprint(const Path& path);

class Stamp {
 public:
  /// Watches a file, a folder's list of names, or a path's absence. Call it before reading the path.
  void WatchInput(const Path& path);
  /// Watches something that we have just written.
  void WatchOutput(const std::string& path);

  /// Writes the stamp, or removes it if an input was so new that a further edit could leave its times unchanged.
  /// A stamp only saves time, so a failure is not reported.
  void Save(const Path& file, std::string_view key, std::string_view payload = {}) const;

  /// The payload, if the stamp exists, has this key and every watched path is as it was.
  static std::optional<std::string> Check(const Path& file, std::string_view key);

 private:
  std::string entries_;
  bool racy_ = false;
};

}  // namespace august
