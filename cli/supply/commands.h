// The commands that say what a program is made of, under which licences, and with which known flaws.

#pragma once

#include "cli/core/command.h"
#include "pkg/supply/materials.h"

namespace august::cli {

void AddSupplyCommands(CommandTable& commands);

/// Leaves out what only tests use.
Result<pkg::Materials> ListShippedMaterials(const Arguments& arguments, const pkg::LockAdjuster& adjust = {});

Result<int> RunAdvisoryAudit(const Arguments& arguments);
Result<int> RunLicenses(const Arguments& arguments);

}  // namespace august::cli
