#include "author/prove/tool.h"

#include <fmt/core.h>

#include "support/process.h"
#include "support/text.h"
#include "support/toolchain.h"

namespace august::author {

Result<Json> RunBindTool(const std::string& job, const Json& request, const std::string& code) {
  ProcessOptions options{.input = request.Compact(), .timeout_ms = 60'000, .capture_limit = size_t{32} << 20};
  ProcessResult result = AUG_TRY(RunProcess({ToolPath("bind").string(), job}, options));
  if (result.ok()) return ParseJson(result.output, code, "the answer of `bind`");
  Error error(code, fmt::format("`bind {}` {}", job, result.Describe()));
  if (!Trim(result.errors).empty()) error.causes.emplace_back(Trim(result.errors));
  return std::move(error).Help("each run has 60 seconds; if the input is small and sound, please report this");
}

}  // namespace august::author
