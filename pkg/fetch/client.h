// Downloads and archives. libcurl and libarchive are slow to load, so each call here runs `libexec/august/fetch`.
// All are safe to use from several threads.

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::pkg {

struct Settings;

/// What proves to a server who we are.
struct Credential {
  /// The `Authorization` header's value. Empty if there is none.
  std::string authorization;
  /// For messages: where it came from, or where one could be put.
  std::string description;
};

struct DownloadOptions {
  /// The `Accept` header, unless empty.
  std::string accept;
  /// Used if the settings have no token for the host.
  Credential credential;
};

/// Saves at most `limit` bytes from the URL, with retries and the host's token. A failure leaves no file.
Result<void> Download(const Settings& settings, const std::string& url, const Path& file, uint64_t limit,
                      const DownloadOptions& options = {});

/// The same for a mirror's file, whose failure is at most a warning. It then leaves no file.
Result<void> DownloadFromMirror(const Settings& settings, const std::string& url, const Path& file, uint64_t limit);

/// Takes bytes that must have this digest from the first of ListArchiveSources that has them.
Result<void> DownloadVerified(const Settings& settings, const std::vector<std::string>& sources,
                              const std::string& sha256, const Path& file, uint64_t limit);

/// Creates the folder, and unpacks into it what the top folders of a source package's `.tgz` ship, within the limits
/// on sources. Check the archive's digest first.
Result<void> UnpackSources(const Path& archive, const Path& folder);

/// Unpacks a third party's source release (tar, compressed in any common way, or zip) for an author's build. Dot-names,
/// execute bits, times and links are kept, but nothing is written outside the folder. Check its digest first.
Result<void> UnpackUpstream(const Path& archive, const Path& folder);

/// Writes the files below the folder as a `.tar.gz` that depends on their names and bytes alone. Links are stored as
/// copies and `._*` files left out; any other name that an install would refuse is refused here.
Result<void> PackFolder(const Path& folder, const Path& archive);

}  // namespace august::pkg
