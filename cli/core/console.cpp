#include "cli/core/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "cli/core/progress_bars.h"
#include "support/diagnostic.h"
#include "support/process.h"
#include "support/reported.h"

namespace august::cli {
namespace {

/// The errno of the first write to stdout that failed.
int data_error = 0;

bool UsesColor() {
  return IsInteractive() && !Environment("NO_COLOR");
}

void PrintEvent(const Event& event) {
  switch (event.kind) {
    case Event::Kind::kStatus:
      return PrintStatus(event.verb, event.text);
    case Event::Kind::kNote:
      return PrintNote(event.text);
    case Event::Kind::kWarning:
      return PrintWarning(event.text);
    case Event::Kind::kText:
      return PrintMessage(event.text);
    case Event::Kind::kDiagnostics:
      return PrintMessage(event.diagnostics->Render(*event.sources, UsesColor()));
    case Event::Kind::kBegan:
      // Without a terminal to draw a bar on, a task is one plain line.
      if (!IsInteractive()) PrintStatus(event.verb, fmt::format("{} ({})", event.text, FormatSize(event.total)));
      return;
    case Event::Kind::kAdvanced:
    case Event::Kind::kEnded:
      return;
  }
}

}  // namespace

void PrintData(std::string_view text) {
  bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
  if (!written && data_error == 0) data_error = errno;
}

Result<void> CheckDataWritten() {
  if (data_error == 0) return {};

  // A reader such as `head` has had enough, which needs no message.
  if (data_error == EPIPE) return AlreadyReported();
  return Error("IO", "cannot write to standard output").Cause(std::strerror(data_error));
}

void PrintMessage(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void PrintStatus(std::string_view verb, std::string_view rest) {
  PrintMessage(fmt::format("{} {}\n", Highlight(Color::kGreen, verb), Printable(rest)));
}

void PrintNote(std::string_view text) {
  PrintMessage(fmt::format("{} {}\n", Highlight(Color::kCyan, "note:"), Printable(text)));
}

void PrintWarning(std::string_view text) {
  PrintMessage(fmt::format("{} {}\n", Highlight(Color::kYellow, "warning:"), Printable(text)));
}

void PrintError(const Error& error) {
  if (error.code == AlreadyReported().code) return;
  PrintMessage(Highlight(Color::kRed, error.code) + error.Render().substr(error.code.size()));
}

void ShowEvent(const Event& event) {
  if (!IsInteractive()) return PrintEvent(event);

  // The bars stay below everything else that is printed.
  static ProgressBars bars;
  if (!bars.Follow(event)) return;
  PrintMessage(bars.Erase());
  PrintEvent(event);
  PrintMessage(bars.Draw());
}

bool IsInteractive() {
  static const bool kInteractive = isatty(STDERR_FILENO) != 0 && Environment("TERM") != "dumb";
  return kInteractive;
}

std::string Highlight(Color color, std::string_view text) {
  return UsesColor() ? Colored(color, text) : std::string(text);
}

}  // namespace august::cli
