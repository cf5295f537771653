// Checks that every package will run its own code.
//
// A process has one name space for symbols, and the first definition of a name answers every reference to it:
//
//   package png:  libpng_adapter.so -> libcodec_a.so, which defines codec_level
//   package gif:  libgif_adapter.so -> libcodec_b.so, which defines codec_level
//
// Here `gif` would call the `codec_level` of `png`, and neither the linker nor the system's loader would say a word.
// So we make the loader's lookups ahead of time, and refuse the program if one leaves its package. Two definitions
// are harmless if they have different symbol versions, or if no lookup goes astray.

#pragma once

#include "compiler/link/inputs.h"

namespace august::link {

/// Fails with `NATIVE_ABI` if a package's libraries lack a symbol of its descriptor, and with `NATIVE_CONFLICT` if a
/// package would get another's definition in place of its own.
Result<void> CheckSymbols(const LinkJob& job, const Inputs& inputs);

}  // namespace august::link
