#include "support/console.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "support/process.h"
#include "support/text.h"

namespace august {

void PrintData(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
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
  PrintMessage(Highlight(Color::kRed, error.code) + error.Render().substr(error.code.size()));
}

bool IsInteractive() {
  static const bool kInteractive = isatty(STDERR_FILENO) != 0 && Environment("TERM") != "dumb";
  return kInteractive;
}

std::string Highlight(Color color, std::string_view text) {
  if (!IsInteractive() || Environment("NO_COLOR")) return std::string(text);
  return fmt::format("\x1b[1;{}m{}\x1b[0m", static_cast<int>(color), text);
}

}  // namespace august
