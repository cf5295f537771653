// Running libexec/august/bind.

#pragma once

#include <string>

#include "support/json.h"

namespace august::author {

/// Gives the tool a job, within limits of time and output, and returns its answer. A failure has this code.
Result<Json> RunBindTool(const std::string& job, const Json& request, const std::string& code);

}  // namespace august::author
