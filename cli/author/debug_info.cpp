// `debug-info`.

#include <fmt/core.h>

#include "cli/author/commands.h"
#include "cli/core/console.h"
#include "driver/deploy/debug_information.h"
#include "support/text.h"

namespace august::cli {

Result<int> RunDebugInfo(const Arguments& arguments) {
  pkg::InstallOptions options{.frozen = arguments.Has("--frozen"), .offline = arguments.Has("--offline")};
  if (std::optional<std::string> triple = arguments.Get("--target")) {
    options.target = AUG_TRY(abi::RequireSupportedTarget(*triple));
  }
  driver::DebugInformation information = AUG_TRY(driver::FetchDebugInformation(arguments.Folder(), options));

  for (const std::string& label : information.lacking) PrintNote(fmt::format("`{}` was released with none", label));
  PrintStatus("Fetched",
              fmt::format("the debug information of {}; give this folder to gdb's `set debug-file-directory`",
                          Count(information.found.size(), "package")));
  PrintData(information.folder.string() + "\n");
  return 0;
}

}  // namespace august::cli
