// Parts an ELF library from its debug information, as `objcopy --only-keep-debug` and `--strip-debug` do.

#pragma once

#include <string>

#include "support/files.h"

namespace august::abi {

/// Strips the library in place, and writes `debug` unless there was nothing to strip. Returns the build ID that the two
/// share, in hexadecimal; empty if the library has none.
Result<std::string> SplitDebugInformation(const Path& library, const Path& debug);

}  // namespace august::abi
