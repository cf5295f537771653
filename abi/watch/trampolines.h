// Catches a C call of any shape, and passes it on.
//
// Every parameter of an adapter is one word, so a call is just the argument registers and some words on the stack. An
// entry saves the registers and calls Intercept, which may change the arguments before it has them forwarded:
//
//   program -> entry number N -> Intercept(N) -> Forward -> adapter

#pragma once

#include <cstddef>
#include <cstdint>

#include "abi/watch/state.h"

namespace august::watch {

#ifdef __x86_64__
inline constexpr size_t kIntegerRegisterCount = 6;
#else
inline constexpr size_t kIntegerRegisterCount = 8;
#endif
inline constexpr size_t kFloatRegisterCount = 8;

/// The arguments on the way in. On the way out, the first of each holds the result.
struct Registers {
  Address integers[8];
  Address floats[kFloatRegisterCount];
};

/// The address of an entry, or 0 if there are not that many.
Address EntryAt(size_t number);

/// The entries call this, with the caller's words on the stack.
void Intercept(size_t number, Registers* registers, Address* stack) __asm__("aug_watch_intercept");

void Forward(Registers* registers, const Address* stack, size_t stack_count,
             Address target) __asm__("aug_watch_forward");

}  // namespace august::watch
