// Running a program that was built for the other Linux processor, under QEMU's user-mode emulation.

#pragma once

#include <string>
#include <vector>

#include "abi/target.h"
#include "support/process.h"

namespace august::driver {

/// The words that go before such a program's path, such as `qemu-aarch64 -L /usr/aarch64-linux-gnu`; none for the
/// host's own target. Fails with `NATIVE_TARGET` if this machine cannot run the target's programs.
Result<std::vector<std::string>> FindEmulator(const abi::Target& target);

/// RunProcess, through the emulator if there is one.
Result<ProcessResult> RunEmulated(std::vector<std::string> emulator, const Path& program, ProcessOptions options);

}  // namespace august::driver
