#include "author/prove/tool.h"

#include "support/helper.h"

namespace august::author {

Result<Json> RunBindTool(const std::string& job, const Json& request, const std::string& code) {
  return CallHelper("bind", job, request, {.code = code, .timeout_ms = 60'000});
}

}  // namespace august::author
