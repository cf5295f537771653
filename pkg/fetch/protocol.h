// What the client and the fetch tool both know. support/helper.h says how they talk.

#pragma once

#include <string>

#include "pkg/settings/settings.h"
#include "support/json.h"

namespace august::pkg {

/// Runs the tool, for a job that downloads. It is told the settings, and which mirrors earlier jobs of this process
/// have found silent, so that one command sits out a dead mirror's timeouts only once.
Result<Json> RunNetworkJob(const std::string& job, const Settings& settings, Json request);

/// The tool's end: the settings that it uses, from the request's `settings`.
Settings SettingsFromJson(const Json& json);

}  // namespace august::pkg
