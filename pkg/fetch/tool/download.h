// Getting one file from the first of its sources that has the right bytes: redirects, retries, resuming and hashing.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pkg/fetch/tool/network.h"
#include "pkg/settings/settings.h"

namespace august::pkg {

/// What all the downloads of one run share.
struct Session {
  Settings settings;
  Network network;
};

struct WantedFile {
  /// Shown with its progress; without one the download is silent.
  std::string label;
  /// URLs and paths, of which all but the last are mirrors. There is at least one.
  std::vector<std::string> sources;
  uint64_t limit = 0;
  /// Each may be empty.
  std::string sha256;
  std::string accept;
};

/// A mirror's failure is at most a warning. The last source's is the result, and leaves no file.
Result<void> Obtain(Session& session, const WantedFile& wanted, const Path& file);

}  // namespace august::pkg
