#include <fmt/core.h>

#include "cli/core/console.h"
#include "cli/packages/commands.h"
#include "pkg/install/edits.h"
#include "pkg/project/workspace.h"

namespace august::cli {

Result<int> RunEdit(const Arguments& arguments) {
  std::optional<std::string> alias = arguments.Get("ALIAS");
  if (!alias && arguments.Has("--undo")) return UsageError("`--undo` needs the alias whose edit is to end");

  if (!alias) {
    Path root = pkg::LockRootOf(AUG_TRY(pkg::FindProject(arguments.Folder())));
    for (const pkg::Edit& edit : AUG_TRY(pkg::ListEdits(root))) {
      PrintData(fmt::format("{}  {}\n", edit.alias, (root / edit.folder).native()));
    }
    return 0;
  }

  if (arguments.Has("--undo")) {
    Path folder = AUG_TRY(pkg::EndEdit(arguments.Folder(), *alias));
    PrintStatus("Restored", fmt::format("`{}`; your changes stay in `{}`", *alias, folder.native()));
    return 0;
  }

  Path folder = AUG_TRY(pkg::StartEdit(arguments.Folder(), *alias, arguments.Has("--offline")));
  PrintStatus("Editing", fmt::format("`{0}`; `august-pkg edit {0} --undo` goes back", *alias));
  PrintData(folder.native() + "\n");
  return 0;
}

}  // namespace august::cli
