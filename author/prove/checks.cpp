#include "author/prove/checks.h"

#include "support/console.h"
#include "support/reported.h"
#include "support/text.h"

namespace august::author {

Result<void> Require(const abi::Report& report, std::string_view code) {
  PrintMessage(report.Render(code));
  if (!report.passed()) return AlreadyReported();
  return {};
}

}  // namespace august::author
