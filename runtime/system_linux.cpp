// Linux with glibc. The constants and layouts are those of its headers, and the same on x86-64 and AArch64 unless
// noted.

#include "runtime/system.h"

namespace august::runtime {

extern "C" Stream* stdout;
extern "C" int madvise(void* address, Size size, int advice);

namespace {

constexpr int kProcessorsOnline = 84;
constexpr int kPageSize = 30;
constexpr int kLargePages = 14;
constexpr int kReadWrite = 3;
constexpr int kPrivateAnonymous = 0x22;
constexpr int kSegmentationFault = 11;
constexpr int kWithInformation = 4;
constexpr int kOnAlternateStack = 0x08000000;
constexpr auto kOnce = static_cast<int>(0x80000000);
constexpr int kDisableStack = 2;

// In words, within `siginfo_t` and `ucontext_t`.
constexpr int kFaultAddress = 2;
#if defined(__x86_64__)
constexpr int kStackPointer = 20;
#else
constexpr int kStackPointer = 54;
#endif

struct SignalAction {
  void (*handler)(int, const char**, const char**);
  unsigned long mask[16];
  int flags;
  void* restorer;
};

struct SignalStack {
  void* memory;
  int flags;
  Size size;
};

FaultHandler fault_handler;

void OnFault(int /*signal*/, const char** information, const char** context) {
  fault_handler(information[kFaultAddress], context[kStackPointer]);
}

}  // namespace

Stream* StandardOutput() {
  return stdout;
}

long ProcessorCount() {
  return sysconf(kProcessorsOnline);
}

void* MapPages(Size size) {
  void* pages = mmap(nullptr, size, kReadWrite, kPrivateAnonymous, -1, 0);
  return reinterpret_cast<long>(pages) == -1 ? nullptr : pages;
}

// It covers the first page whole, since a mapping that is split in two cannot be enlarged in place.
void PreferLargePages(void* memory, Size size) {
  const Size offset = reinterpret_cast<Size>(memory) % sysconf(kPageSize);
  madvise(static_cast<char*>(memory) - offset, offset + size, kLargePages);
}

void WatchFaults(FaultHandler handler) {
  fault_handler = handler;
  const SignalAction action{.handler = OnFault, .flags = kWithInformation | kOnAlternateStack | kOnce};
  sigaction(kSegmentationFault, &action, nullptr);
}

void SetFaultStack(void* memory, Size size) {
  const SignalStack stack{memory, memory == nullptr ? kDisableStack : 0, size};
  sigaltstack(&stack, nullptr);
}

}  // namespace august::runtime
