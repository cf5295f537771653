// Lends memory from pages of its own, so that the processor notices a broken promise:
//
//   while it is lent  | ......[the input] | no access |      going past the end faults, and so does a write to an input
//   afterwards        | no access         | no access |      any use faults; the addresses are never used again
//
// Use these only while Inside.

#pragma once

#include <cstddef>

#include "abi/watch/state.h"

namespace august::watch {

/// Only an input is read-only. A list is one that the adapter may change, and a buffer is from `aug_buffer_new`.
enum class Lent : uint8_t { kInput, kList, kErrorRecord, kBuffer };

struct Loan {
  /// The first page, the memory itself, and the guard page that follows it.
  Address start;
  Address copy;
  Address guard;
  size_t size;
  Lent kind;
  /// The function that it was made in, and its name in a finding.
  const char* symbol;
  const char* what;
  bool ended = false;
};

/// Gives a copy of `original`, or zeroes if that is 0. Gives 0 if there is no memory.
Address Lend(size_t size, size_t alignment, Lent kind, const char* symbol, const char* what, Address original = 0);
void EndLoan(Address copy);

/// The loan whose pages hold the address, or null.
const Loan* FindLoan(Address address);
/// Whether it is in August's own storage, as far as the adapter can tell.
bool IsInput(Address address);

/// From now on, a signal that ends the program during a call, or that comes from a loan, is logged as a fault.
void CatchSignals();

}  // namespace august::watch
