// A memory fault is not always a mistake. Collectors and virtual machines protect pages on purpose, and install a
// handler as they load that repairs the page and lets the access run again. So a fault goes to that handler first. Only
// when nobody is left to handle it do we look whether it was a stack overflow, and let the process die of the signal.

#include "runtime/faults.h"

#include "runtime/memory.h"

namespace august::runtime {
namespace {

using Address = Int;
using Handler = void (*)(int signal, const Address* information, void* context);

// The constants and layouts of <signal.h>.
#if defined(__APPLE__)

/// A guard page raises SIGBUS here.
constexpr int kFaultSignals[] = {10, 11};
constexpr int kWithInformation = 0x40;
constexpr int kOnAlternateStack = 1;
constexpr int kDisableStack = 4;
/// In words, within `siginfo_t`.
constexpr int kFaultAddress = 3;

using SignalSet = unsigned;

struct SignalAction {
  Handler handler;
  SignalSet mask;
  int flags;
};

struct SignalStack {
  void* memory;
  Size size;
  int flags;
};

Address StackPointerIn(void* context) {
  return static_cast<const Address* const*>(context)[6][33];
}

#else

constexpr int kFaultSignals[] = {11};
constexpr int kWithInformation = 4;
constexpr int kOnAlternateStack = 0x08000000;
constexpr int kDisableStack = 2;
/// In words, within `siginfo_t`.
constexpr int kFaultAddress = 2;

using SignalSet = unsigned long[16];

struct SignalAction {
  Handler handler;
  SignalSet mask;
  int flags;
  void* restorer;
};

struct SignalStack {
  void* memory;
  int flags;
  Size size;
};

Address StackPointerIn(void* context) {
#if defined(__x86_64__)
  return static_cast<const Address*>(context)[20];
#else
  return static_cast<const Address*>(context)[54];
#endif
}

#endif

/// Room for the kernel's signal frame with the widest vector registers, and for a library's handler.
constexpr Size kFaultStackSize = 256 << 10;

/// What was installed before ours, by signal.
Handler earlier_handlers[12];

/// SIG_DFL is 0 and SIG_IGN is 1.
bool IsFunction(Handler handler) {
  return reinterpret_cast<Word>(handler) > 1;
}

SignalAction ActionFor(int signal) {
  SignalAction action{};
  sigaction(signal, nullptr, &action);
  return action;
}

bool IsStackOverflow(Address fault, Address stack_pointer) {
  // A push, or a probe ahead of a new frame.
  constexpr Int kLongestReach = 64 << 10;
  if (fault < stack_pointer) return stack_pointer - fault < kLongestReach;

  // Otherwise the stack pointer must itself have left the stack. A system call that writes below it says so safely.
  constexpr Int kPastRedZone = 256;
  return fault - stack_pointer < static_cast<Int>(kGuardSize) &&
         sigpending(reinterpret_cast<void*>(stack_pointer - kPastRedZone)) != 0;
}

void OnFault(int signal, const Address* information, void* context) {
  // A handler gives a fault up by restoring the default action.
  if (const Handler earlier = earlier_handlers[signal]; IsFunction(earlier)) {
    earlier(signal, information, context);
    if (IsFunction(ActionFor(signal).handler)) return;
  } else {
    const SignalAction usual{};
    sigaction(signal, &usual, nullptr);
    // It stays blocked until we return. A fault would come again by itself, but not a signal that was sent.
    raise(signal);
  }

  if (IsStackOverflow(information[kFaultAddress], StackPointerIn(context))) {
    WriteToStandardError("AugScript runtime error: stack overflow\n");
  }
}

void SetFaultStack(void* memory) {
  SignalStack stack{};
  stack.memory = memory;
  stack.size = kFaultStackSize;
  stack.flags = memory == nullptr ? kDisableStack : 0;
  sigaltstack(&stack, nullptr);
}

}  // namespace

void WatchFaults() {
  for (const int signal : kFaultSignals) {
    // Starting from the earlier action keeps the mask and flags that its handler expects.
    SignalAction action = ActionFor(signal);
    if (action.handler == OnFault) continue;

    earlier_handlers[signal] = action.handler;
    action.handler = OnFault;
    action.flags |= kWithInformation | kOnAlternateStack;
    sigaction(signal, &action, nullptr);
  }
}

FaultStack::FaultStack() : memory_(OrOutOfMemory(malloc(kFaultStackSize))) {
  SetFaultStack(memory_);
}

FaultStack::~FaultStack() {
  SetFaultStack(nullptr);
  free(memory_);
}

}  // namespace august::runtime
