// `tool install`, `tool list` and `tool remove`.

#include <fmt/core.h>

#include "cli/core/console.h"
#include "cli/program/commands.h"
#include "driver/tools/tools.h"
#include "pkg/sources/git.h"
#include "support/json.h"
#include "support/text.h"

namespace august::cli {

Result<int> ToolInstallCommand(const Arguments& arguments) {
  driver::Tool tool =
      AUG_TRY(driver::InstallTool(*arguments.Get("REQUEST"), arguments.Get("--as"), arguments.Has("--offline")));
  PrintStatus("Installed", fmt::format("the tool `{}`", tool.name));
  PrintData(tool.link.native() + "\n");
  return 0;
}

Result<int> ToolListCommand(const Arguments& arguments) {
  Json json = Json::Array();
  std::string text;
  for (const driver::Tool& tool : AUG_TRY(driver::ListTools())) {
    Json& entry =
        json.Append(Json::Object({{"name", tool.name}, {"request", tool.request}, {"path", tool.link.native()}}));
    if (!tool.commit.empty()) entry.Set("commit", tool.commit);

    std::string commit = tool.commit.empty() ? "" : fmt::format(" ({})", pkg::ShortCommit(tool.commit));
    text += fmt::format("{}  {}{}\n", tool.name, tool.request, commit);
  }
  PrintData(arguments.Has("--json") ? json.Pretty() : Printable(text));
  return 0;
}

Result<int> ToolRemoveCommand(const Arguments& arguments) {
  std::string name = *arguments.Get("NAME");
  AUG_TRY(driver::RemoveTool(name));
  PrintStatus("Removed", fmt::format("the tool `{}`", name));
  return 0;
}

}  // namespace august::cli
