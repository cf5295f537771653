// Getting one file from one URL: redirects, retries, resuming and hashing.
//
// An attempt that breaks off leaves its bytes in the file, and the next asks only for the rest. That is safe because
// the whole file must then match a digest. Without a digest, every attempt starts over.

#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "pkg/fetch/tool/network.h"
#include "pkg/fetch/tool/url.h"
#include "support/events.h"

namespace august::pkg {

struct DownloadOrder {
  Url url;
  Credential credential;
  /// Each may be empty.
  std::string accept;
  std::string sha256;
  uint64_t limit = 0;
  int idle_timeout_seconds = 0;
  /// May be null.
  Progress* progress = nullptr;
};

struct DownloadFailure {
  enum class Kind : uint8_t {
    /// The server has no such file, or will not admit to it.
    kAbsent,
    kForbidden,
    /// It sent other bytes than those wanted.
    kWrongBytes,
    /// It cannot be reached, or serves nothing at present.
    kSilent,
    kOther,
  };

  Kind kind;
  Error error;
};

/// Empty on success. A failure may leave a part of the file.
std::optional<DownloadFailure> DownloadUrl(Network& network, const DownloadOrder& order, const Path& file);

Error MismatchError(const std::string& source, const std::string& expected, const std::string& found, uint64_t size);
Error TooLargeError(const std::string& source, uint64_t limit);

}  // namespace august::pkg
