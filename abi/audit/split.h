// Parts an ELF library from its debug information, as `objcopy --only-keep-debug` and `--strip-debug` do.

#pragma once

#include <string>

#include "support/files.h"

namespace august::abi {

/// Strips the library in place, and writes what it took out as `FOLDER/XX/REST.debug`, after the build ID. Returns
/// that, in hexadecimal. Without one, no debugger could match the two, so nothing is written.
Result<std::string> SplitDebugInformation(const Path& library, const Path& folder);

}  // namespace august::abi
