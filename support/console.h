// What the user sees. Data goes to stdout; everything else goes to stderr, in colour only on a terminal.

#pragma once

#include <string>
#include <string_view>

#include "support/result.h"

namespace august {

/// Writes to stdout exactly this text.
void PrintData(std::string_view text);
/// Writes to stderr exactly this text.
void PrintMessage(std::string_view text);
/// One line of progress, such as "Installed 3 packages", with the verb highlighted.
void PrintStatus(std::string_view verb, std::string_view rest);
/// "note: TEXT" and "warning: TEXT".
void PrintNote(std::string_view text);
void PrintWarning(std::string_view text);
void PrintError(const Error& error);

/// Whether stderr is a terminal that can redraw a line.
bool IsInteractive();

enum class Color : uint8_t { kRed = 31, kGreen = 32, kYellow = 33, kCyan = 36 };

/// The text in bold colour for stderr, or as it is off a terminal or under `NO_COLOR`.
std::string Highlight(Color color, std::string_view text);

}  // namespace august
