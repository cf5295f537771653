// Runs the user's program as a child that behaves as if it had replaced us, so that we can say how it ended.
//
// It has our streams and our terminal. A signal that another process sends us is passed on, and it dies if we do.

#pragma once

#include <string>
#include <vector>

#include "support/files.h"

namespace august::driver {

struct ProgramEnd {
  int status = 0;
  /// The signal that killed it, or 0.
  int signal = 0;
};

/// Afterwards our stdin and stdout lead nowhere, so that a pipe's other end sees the program close them.
Result<ProgramEnd> Supervise(const std::vector<std::string>& words, const Path& directory = {});

/// Ends this process by that signal, so that our caller sees what it would have seen of the program.
[[noreturn]] void DieOf(int signal);

}  // namespace august::driver
