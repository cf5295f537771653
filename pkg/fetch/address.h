// The places that a file can be fetched from: URLs, paths and mirrors. For a URL's parts, see tool/url.h.

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pkg/settings/settings.h"

namespace august::pkg {

/// Holds archives by their digest, in a mirror.
inline constexpr char kMirrorArchivesFolder[] = "artifacts-v1";

/// A source is a URL or the path of a file.
bool IsUrl(std::string_view source);

/// For messages: the address without its user, password or query.
std::string WithoutSecrets(std::string_view address);

/// `MIRROR/PATH`. A mirror's query, such as an object store's signature, stays at the end.
std::string MirrorFile(const std::string& mirror, const Path& path);
/// What the files of one mirror have in common.
std::string MirrorOf(std::string_view file);

/// Where to look for an archive, in order: each mirror that may have it, and last the origin. A folder may
/// also hold it under the name that ends its URL, as an author's `dist` does. Offline, URLs are left out.
std::vector<std::string> ListArchiveSources(const Settings& settings, const std::string& url, const std::string& sha256,
                                            bool offline);

}  // namespace august::pkg
