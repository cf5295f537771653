// What the client and the fetch tool both know. support/helper.h says how they talk.

#pragma once

#include <string>
#include <vector>

#include "pkg/settings/settings.h"
#include "support/json.h"

namespace august::pkg {

/// Runs the tool. Its failure becomes ours.
Result<void> RunFetchTool(const std::string& job, const Json& request);

/// Only the settings that the tool uses.
Json SettingsToJson(const Settings& settings);
Settings SettingsFromJson(const Json& json);

/// Holds archives by their digest, in a mirror.
inline constexpr char kMirrorArchivesFolder[] = "artifacts-v1";

/// A source is a URL or the path of a file.
bool IsUrl(std::string_view source);

/// Where to look for an archive, in order: each mirror that may have it, and last the origin. A folder may
/// also hold it under the name that ends its URL, as an author's `dist` does. Offline, URLs are left out.
std::vector<std::string> ListArchiveSources(const Settings& settings, const std::string& url, const std::string& sha256,
                                            bool offline);

}  // namespace august::pkg
