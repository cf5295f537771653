#include "author/prove/checks.h"

#include "support/events.h"
#include "support/reported.h"
#include "support/text.h"

namespace august::author {

Result<void> Require(const abi::Report& report, std::string_view code) {
  ReportText(report.Render(code));
  if (!report.passed()) return AlreadyReported();
  return {};
}

}  // namespace august::author
