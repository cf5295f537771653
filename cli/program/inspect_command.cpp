#include <fmt/core.h>

#include "cli/core/console.h"
#include "cli/program/commands.h"
#include "driver/program/inspect.h"

namespace august::cli {

Result<int> InspectCommand(const Arguments& arguments) {
  Json description = AUG_TRY(driver::InspectOutput(*arguments.Get("FILE")));
  if (arguments.Has("--json")) {
    PrintData(description.Pretty());
    return 0;
  }

  for (const auto& [name, value] : description.members()) {
    PrintData(fmt::format("{:<15}{}\n", name + ":", value.is_string() ? value.string() : value.Compact()));
  }
  return 0;
}

}  // namespace august::cli
