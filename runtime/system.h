// What the runtime needs that differs between operating systems. Each has one file: system_linux.cpp, system_macos.cpp.
#pragma once

#include "runtime/libc.h"

namespace august::runtime {

Stream* StandardOutput();
long ProcessorCount();
/// Private, zeroed, readable and writable pages, or null.
void* MapPages(Size size);
/// Asks for large pages behind a large allocation, which spare it most page faults and address translations.
void PreferLargePages(void* memory, Size size);

/// Receives the address that a thread failed to access, and its stack pointer.
using FaultHandler = void (*)(const char* address, const char* stack_pointer);
/// Calls `handler` at the first memory fault, which then ends the process as usual.
void WatchFaults(FaultHandler handler);
/// Gives this thread a stack to handle faults on, or takes it away if `memory` is null.
void SetFaultStack(void* memory, Size size);

}  // namespace august::runtime
