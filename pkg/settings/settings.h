// What belongs to the user and not to a project: where the caches lie, and `$XDG_CONFIG_HOME/august-pkg/config.toml`.
//
//   mirrors = ["/srv/august-mirror", "https://mirror.example.com/august"]
//   parallelism = 8
//   idle-timeout = 30
//   npm-registry = "https://npm.example.com/"
//
//   [tokens]
//   "downloads.example.com" = "SECRET"
//
// None of it reaches a lock or an output.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/files.h"

namespace august::pkg {

struct Settings {
  /// Absolute, and perhaps not yet created. By default `sources` and `artifacts` in `$XDG_CACHE_HOME/august-pkg`;
  /// `AUG_PACKAGE_CACHE` and `AUG_NATIVE_ARTIFACT_CACHE` move them.
  Path source_cache;
  Path artifact_cache;
  /// URLs and absolute folders, with no final `/`, in the order to try: `AUGUST_PKG_MIRROR`, then the file's.
  std::vector<std::string> mirrors;
  /// Bearer tokens by `host` or `host:port`, in lower case.
  std::map<std::string, std::string> tokens;
  /// Empty if the file names none.
  std::string npm_registry;
  /// How many downloads or repositories to work on at once.
  size_t parallelism = 8;
  /// How long a server may stay silent before the attempt is given up.
  int idle_timeout_seconds = 30;
  /// Where `config.toml` is or would be, for messages.
  Path file;
};

/// Reads the environment and the file, which may be absent. Fails with `CONFIG`.
Result<Settings> ReadSettings();
/// The same for work that may write to the caches: it first creates those that must be closed to other users.
Result<Settings> LoadSettings();

}  // namespace august::pkg
