// Documents made from the command table, so that none can fall behind it.

#pragma once

#include <string>

#include "cli/core/command.h"

namespace august::cli {

/// The text of docs/commands.md.
std::string MarkdownReference(const CommandTable& commands);
std::string ManPage(const CommandTable& commands);
/// For `bash`, `zsh` or `fish`.
std::string CompletionScript(const CommandTable& commands, const std::string& shell);

}  // namespace august::cli
