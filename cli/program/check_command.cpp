#include "cli/console.h"
#include "cli/program/commands.h"
#include "driver/program/front_end.h"

namespace august::cli {

Result<int> CheckCommand(const Arguments& arguments) {
  pkg::InstallOptions options{.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  driver::CheckedProject checked = AUG_TRY(driver::CheckFolder(arguments.Folder(), options));
  if (arguments.Has("--json")) {
    PrintData(checked.diagnostics.ToJson(checked.sources).Pretty());
    return checked.diagnostics.has_errors() ? 1 : 0;
  }
  AUG_TRY(driver::ReportDiagnostics(checked));
  return 0;
}

}  // namespace august::cli
