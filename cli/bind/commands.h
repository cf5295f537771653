// `bind header`, `bind draft`, `bind audit` and `bind test`.

#pragma once

#include "cli/core/command.h"

namespace august::cli {

void AddBindCommands(CommandTable& commands);

}  // namespace august::cli
