// Tells a stack overflow from other memory faults, and reports it.
#pragma once

#include "runtime/libc.h"

namespace august::runtime {

/// The stack of a task or a worker, which is the usual size of a thread's.
inline constexpr Size kStackSize = 8 << 20;
/// What lies unmapped below such a stack. Native code may take a large frame without touching each page, and any frame
/// that fits a stack must end in here rather than in the next stack.
inline constexpr Size kGuardSize = kStackSize;

/// Installs the process's handler for memory faults. One that a library has already installed still gets them first.
void WatchFaults();

/// Gives this thread a second stack for as long as the object lives, since a handler cannot run on one that is full.
class FaultStack {
 public:
  FaultStack();
  FaultStack(const FaultStack&) = delete;
  ~FaultStack();

 private:
  void* memory_;
};

}  // namespace august::runtime
