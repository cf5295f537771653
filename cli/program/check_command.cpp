#include "cli/core/console.h"
#include "cli/program/commands.h"
#include "driver/program/builder.h"

namespace august::cli {
namespace {

Result<int> CheckWorkspace(const pkg::Workspace& workspace, driver::BuildOptions options, bool as_json) {
  driver::Findings findings;
  for (const std::string& member : workspace.members) {
    options.folder = workspace.root / member;
    Result<driver::CheckedProject> checked = driver::Check(options, RealPath("."));
    if (!checked) return driver::InMember(checked.TakeError(), member);
    if (findings.Add(*checked) && !as_json) static_cast<void>(driver::ReportDiagnostics(*checked));
  }

  if (as_json) PrintData(findings.json.Pretty());
  return findings.has_errors ? 1 : 0;
}

}  // namespace

Result<int> CheckCommand(const Arguments& arguments) {
  driver::BuildOptions options = AUG_TRY(ReadBuildOptions(arguments));
  if (std::optional<pkg::Workspace> workspace = AUG_TRY(ChooseWorkspace(arguments, options.folder))) {
    return CheckWorkspace(*workspace, options, arguments.Has("--json"));
  }

  driver::CheckedProject checked = AUG_TRY(driver::Check(options));
  if (arguments.Has("--json")) {
    PrintData(checked.diagnostics.ToJson(checked.sources).Pretty());
    return checked.diagnostics.has_errors() ? 1 : 0;
  }

  AUG_TRY(driver::ReportDiagnostics(checked));
  return 0;
}

}  // namespace august::cli
