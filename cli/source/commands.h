// The commands for reading and writing source: `format`, `doc` and `lsp`.

#pragma once

#include "cli/core/command.h"

namespace august::cli {

void AddSourceCommands(CommandTable& commands);

}  // namespace august::cli
