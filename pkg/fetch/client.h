// Downloads and archives. libcurl and libarchive are slow to load, so each call here runs `libexec/august/fetch`.
// All are safe to use from several threads.

#pragma once

#include <cstdint>
#include <string>

#include "support/files.h"

namespace august::pkg {

struct Settings;

/// Saves at most `limit` bytes from the URL, with retries and the host's token. `accept`, unless empty, is the
/// `Accept` header. A failure leaves no file.
Result<void> Download(const Settings& settings, const std::string& url, const Path& file, uint64_t limit,
                      const std::string& accept = "");

/// The same for bytes that must have this digest, which mirrors may therefore supply.
Result<void> DownloadVerified(const Settings& settings, const std::string& url, const std::string& sha256,
                              const Path& file, uint64_t limit);

/// Creates the folder, and unpacks into it what a source package's `.tgz` ships under `package/`, within the limits on
/// sources. Check the archive's digest first.
Result<void> UnpackSources(const Path& archive, const Path& folder);

/// Unpacks a third party's source release (tar, compressed in any common way, or zip) for an author's build. Dot-names,
/// execute bits, times and links are kept, but nothing is written outside the folder. Check its digest first.
Result<void> UnpackUpstream(const Path& archive, const Path& folder);

/// Writes the files below the folder as a `.tar.gz` that depends on their names and bytes alone. Links are stored as
/// copies and `._*` files left out; any other name that an install would refuse is refused here.
Result<void> PackFolder(const Path& folder, const Path& archive);

}  // namespace august::pkg
