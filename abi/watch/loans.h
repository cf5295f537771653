// Lends each input from pages of its own, so that the processor notices a broken promise:
//
//   during the call   | ......[the input] | no access |      a read past the end, or a write, faults
//   afterwards        | no access         | no access |      any use faults; the addresses are never used again
//
// Use these only while Inside.

#pragma once

#include <cstddef>

#include "abi/watch/state.h"

namespace august::watch {

/// Returns the copy. Only the error record is writable. `parameter` counts C parameters from 1.
Address Lend(Address original, size_t size, bool writable, const char* symbol, size_t parameter);
void EndLoan(Address copy);
bool IsLent(Address address);

/// From now on, a signal that ends the program during a call, or that comes from a loan, is logged as a fault.
void CatchSignals();

}  // namespace august::watch
