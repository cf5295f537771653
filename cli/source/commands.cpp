#include "cli/source/commands.h"

#include <unistd.h>

#include <cstdio>

#include "cli/core/console.h"
#include "driver/source/docs.h"
#include "driver/source/format.h"
#include "editor/server.h"
#include "support/interrupt.h"
#include "support/json.h"

namespace august::cli {
namespace {

Result<int> Format(const Arguments& arguments) {
  const bool writes = arguments.Has("--write");
  const bool checks = arguments.Has("--check");
  if (writes && checks) return UsageError("`--write` and `--check` exclude each other");
  const std::vector<driver::FormattedFile> files =
      AUG_TRY(driver::FormatProject(arguments.Folder(), arguments.Get("--file")));

  Json listed = Json::Array();
  std::string text;
  for (const driver::FormattedFile& file : files) {
    if (writes && file.is_changed) AUG_TRY(ReplaceFile(file.path, file.text, Durability::kSynced));
    if (checks && !file.is_changed) continue;
    listed.Append(Json::Object({{"file", file.name}, {"text", file.text}}));
    text += checks ? file.name + "\n" : file.text;
  }

  if (arguments.Has("--json")) {
    PrintData(listed.Pretty());
  } else if (!writes) {
    PrintData(text);
  }
  return checks && !listed.items().empty() ? 1 : 0;
}

Result<int> Document(const Arguments& arguments) {
  const pkg::InstallOptions options = {.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  PrintData(AUG_TRY(driver::DocumentPackage(arguments.Folder(), arguments.Get("ALIAS"), options)));
  return 0;
}

Result<int> Serve(const Arguments& arguments) {
  // An editor that ends its server expects it to die at once.
  ReleaseInterrupts();
  const auto send = [](std::string_view frame) {
    PrintData(frame);
    std::fflush(stdout);
  };
  return editor::Serve(STDIN_FILENO, send, arguments.Get("DIR"));
}

}  // namespace

void AddSourceCommands(CommandTable& commands) {
  commands.push_back({"format",
                      "Print a project's source files in one layout",
                      {FolderOperand(),
                       ProjectOption(),
                       {"--file", "Only this file", "PATH"},
                       {"--write", "Replace the files instead"},
                       {"--check", "List the files that would change, and fail if there are any"},
                       JsonFlag()},
                      Format});
  commands.push_back({"doc",
                      "Print a package's exported API as Markdown",
                      {{"ALIAS", "A dependency, or a library such as `august.io`; by default, the project itself"},
                       ProjectOption(),
                       OfflineFlag(),
                       FrozenFlag()},
                      Document});
  commands.push_back({"lsp",
                      "Serve an editor by the Language Server Protocol, on stdin and stdout",
                      {{"DIR", "The project's folder; by default, the one that the editor names"}},
                      Serve});
}

}  // namespace august::cli
