// What the runtime needs that differs between operating systems. Each has one file: system_linux.cpp, system_macos.cpp.
#pragma once

#include "runtime/libc.h"

namespace august::runtime {

Stream* StandardOutput();
long ProcessorCount();
/// How many files the process may have open.
long DescriptorLimit();

/// Maps `guard_size` bytes that fault when touched, and above them a stack of `size`. Gives the lowest address, or
/// null.
void* MapStack(Size guard_size, Size size);
/// Asks for large pages behind a large allocation, which spare it most page faults and address translations.
void PreferLargePages(void* memory, Size size);

}  // namespace august::runtime
