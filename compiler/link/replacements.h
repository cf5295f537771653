// Checks that a library which several packages use has all that each of them needs.
//
// A binding may be linked against one build of `libz.so.1` and run with another: a later release of the package that
// supplies it, or another package's copy. The system's loader would find a missing symbol only when the program
// starts, or when it first calls that function.

#pragma once

#include "compiler/link/inputs.h"

namespace august::link {

/// Fails with `NATIVE_CONFLICT`. `system` is the folder of our interface to the target's C library.
Result<void> CheckReplacements(const LinkJob& job, const Inputs& inputs, const Path& system);

}  // namespace august::link
