// A stack of its own for a task, and the switch to and from it. A switch saves only the registers that a call must
// keep.
#pragma once

namespace august::runtime {

struct Fiber;

/// `run` begins at the first `Resume`, and must never return.
Fiber* NewFiber(void (*run)(void*), void* argument);
/// The fiber must be suspended.
void FreeFiber(Fiber* fiber);

/// Runs a fiber until it calls `Suspend`.
void Resume(Fiber* fiber);
void Suspend(Fiber* fiber);

}  // namespace august::runtime
