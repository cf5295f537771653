// The commands that compile a project, and those that read what was compiled.

#pragma once

#include <optional>

#include "cli/core/command.h"
#include "driver/program/options.h"
#include "pkg/project/workspace.h"

namespace august::cli {

void AddBuildCommands(CommandTable& commands);

/// What the commands that build have in common on their command lines.
Result<driver::BuildOptions> ReadBuildOptions(const Arguments& arguments);
/// The workspace to work on: with `--workspace`, or if the folder is a workspace's root.
Result<std::optional<pkg::Workspace>> ChooseWorkspace(const Arguments& arguments, const Path& folder);

Result<int> CheckCommand(const Arguments& arguments);
Result<int> BuildCommand(const Arguments& arguments);
Result<int> RunCommand(const Arguments& arguments);
Result<int> TestCommand(const Arguments& arguments);
Result<int> InspectCommand(const Arguments& arguments);
Result<int> BundleCommand(const Arguments& arguments);
Result<int> BundleVerifyCommand(const Arguments& arguments);
Result<int> ToolInstallCommand(const Arguments& arguments);
Result<int> ToolListCommand(const Arguments& arguments);
Result<int> ToolRemoveCommand(const Arguments& arguments);

}  // namespace august::cli
