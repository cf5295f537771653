#include "cli/build/commands.h"
#include "cli/build/front_end.h"
#include "support/console.h"

namespace august::cli {

Result<int> CheckCommand(const Arguments& arguments) {
  pkg::InstallOptions options{.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  CheckedProject checked = AUG_TRY(CheckFolder(arguments.Folder(), options));
  if (arguments.Has("--json")) {
    PrintData(checked.diagnostics.ToJson(checked.sources).Pretty());
    return checked.diagnostics.has_errors() ? 1 : 0;
  }
  AUG_TRY(ReportDiagnostics(checked));
  return 0;
}

}  // namespace august::cli
