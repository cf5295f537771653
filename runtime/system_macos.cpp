// macOS on ARM64, with the constants and layouts of libSystem.

#include "runtime/system.h"

namespace august::runtime {

extern "C" Stream* __stdoutp;

namespace {

constexpr int kProcessorsOnline = 58;
constexpr int kReadWrite = 3;
constexpr int kPrivateAnonymous = 0x1002;
constexpr int kBusError = 10;
constexpr int kSegmentationFault = 11;
constexpr int kWithInformation = 0x40;
constexpr int kOnAlternateStack = 1;
constexpr int kOnce = 4;
constexpr int kDisableStack = 4;

// In words, within `siginfo_t`, `ucontext_t` and the machine context that it points to.
constexpr int kFaultAddress = 3;
constexpr int kMachineContext = 6;
constexpr int kStackPointer = 33;

struct SignalAction {
  void (*handler)(int, const char**, const char***);
  unsigned mask;
  int flags;
};

struct SignalStack {
  void* memory;
  Size size;
  int flags;
};

FaultHandler fault_handler;

void OnFault(int /*signal*/, const char** information, const char*** context) {
  fault_handler(information[kFaultAddress], context[kMachineContext][kStackPointer]);
}

}  // namespace

Stream* StandardOutput() {
  return __stdoutp;
}

long ProcessorCount() {
  return sysconf(kProcessorsOnline);
}

void* MapPages(Size size) {
  void* pages = mmap(nullptr, size, kReadWrite, kPrivateAnonymous, -1, 0);
  return reinterpret_cast<long>(pages) == -1 ? nullptr : pages;
}

// The system has no such request.
void PreferLargePages(void* /*memory*/, Size /*size*/) {}

void WatchFaults(FaultHandler handler) {
  fault_handler = handler;
  const SignalAction action{.handler = OnFault, .flags = kWithInformation | kOnAlternateStack | kOnce};
  // A guard page raises a bus error here.
  sigaction(kBusError, &action, nullptr);
  sigaction(kSegmentationFault, &action, nullptr);
}

void SetFaultStack(void* memory, Size size) {
  const SignalStack stack{memory, size, memory == nullptr ? kDisableStack : 0};
  sigaltstack(&stack, nullptr);
}

}  // namespace august::runtime
