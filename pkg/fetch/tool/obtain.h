// Getting one file from the first of its sources that has the right bytes: mirrors, and then the origin.

#pragma once

#include <cstdint>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "pkg/fetch/client.h"
#include "pkg/fetch/tool/network.h"
#include "pkg/settings/settings.h"

namespace august::pkg {

/// What all the downloads of one run share.
struct Session {
  Settings settings;
  /// Mirrors that have failed every attempt at some file, and are not asked for another.
  std::set<std::string> silent_mirrors;
  std::mutex silent_mirrors_mutex;
  Network network;
};

struct WantedFile {
  /// Shown with its progress; without one the download is silent.
  std::string label;
  /// URLs and paths, of which all but the last are mirrors. There is at least one.
  std::vector<std::string> sources;
  uint64_t limit = 0;
  /// May be empty.
  std::string sha256;
  DownloadOptions options;
};

/// A mirror's failure is at most a warning. The last source's is the result, and leaves no file.
Result<void> Obtain(Session& session, const WantedFile& wanted, const Path& file);

/// The same where every source is a mirror. If none has the file, it leaves none, and succeeds.
Result<void> ObtainIfMirrored(Session& session, const WantedFile& wanted, const Path& file);

}  // namespace august::pkg
