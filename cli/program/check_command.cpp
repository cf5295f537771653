#include "cli/console.h"
#include "cli/program/commands.h"
#include "driver/program/builder.h"

namespace august::cli {

Result<int> CheckCommand(const Arguments& arguments) {
  driver::CheckedProject checked = AUG_TRY(driver::Check(AUG_TRY(ReadBuildOptions(arguments))));
  if (arguments.Has("--json")) {
    PrintData(checked.diagnostics.ToJson(checked.sources).Pretty());
    return checked.diagnostics.has_errors() ? 1 : 0;
  }

  AUG_TRY(driver::ReportDiagnostics(checked));
  return 0;
}

}  // namespace august::cli
