// What the user sees. Data goes to stdout; everything else goes to stderr, in colour only on a terminal.
// Only cli/ prints. The layers below report events (support/events.h), which ShowEvent draws.

#pragma once

#include <string_view>

#include "support/events.h"
#include "support/result.h"
#include "support/text.h"

namespace august::cli {

/// Writes to stdout exactly this text.
void PrintData(std::string_view text);
/// Fails if some of the data could not be written.
Result<void> CheckDataWritten();

/// Writes to stderr exactly this text.
void PrintMessage(std::string_view text);
/// One line of progress, such as "Installed 3 packages", with the verb highlighted.
void PrintStatus(std::string_view verb, std::string_view rest);
/// "note: TEXT" and "warning: TEXT".
void PrintNote(std::string_view text);
void PrintWarning(std::string_view text);
void PrintError(const Error& error);

/// The program's event sink.
void ShowEvent(const Event& event);

/// Whether stderr is a terminal that can redraw a line.
bool IsInteractive();

/// The text in bold colour for stderr, or as it is off a terminal or under `NO_COLOR`.
std::string Highlight(Color color, std::string_view text);

}  // namespace august::cli
