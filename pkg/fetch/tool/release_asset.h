// A file of a private release on GitHub. Its usual address is for browsers, and takes no token:
//
//   https://github.com/OWNER/REPO/releases/download/TAG/FILE
//
// The API serves the same bytes in two steps. An Enterprise Server has it under `https://HOST/api/v3`.
//
//   https://api.github.com/repos/OWNER/REPO/releases/tags/TAG       lists the assets, with their names and ids
//   https://api.github.com/repos/OWNER/REPO/releases/assets/ID      redirects to signed storage

#pragma once

#include <optional>
#include <string>

#include "pkg/fetch/tool/download.h"

namespace august::pkg {

struct ReleaseAsset {
  /// The API's `…/repos/OWNER/REPO/releases`.
  std::string releases;
  /// Percent-encoded.
  std::string tag;
  std::string name;
  Credential credential;
};

/// Empty unless the order's URL has that form and there is a token to ask with.
std::optional<ReleaseAsset> ParseReleaseAsset(const Settings& settings, const DownloadOrder& order);

/// Fills the order through the API. A failure with the code `NATIVE_DOWNLOAD` has at least one cause.
Result<void> DownloadReleaseAsset(Network& network, const ReleaseAsset& asset, const DownloadOrder& order,
                                  const Path& file);

}  // namespace august::pkg
