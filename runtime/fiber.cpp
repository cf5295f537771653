// A task must be able to stop in the middle of any call, so it has a stack of its own. Switching is a call that comes
// back on another stack:
//
//   scheduler   Resume(fiber) ........................ returns
//   task                      runs ... Suspend(fiber)          (and goes on from there at the next Resume)

#include "runtime/fiber.h"

#include "runtime/faults.h"
#include "runtime/memory.h"
#include "runtime/system.h"

// AugSwitchStack(save, load) pushes the preserved registers, stores the stack pointer in `*save`, and pops them from
// `load`. A new stack is made to look as if it had done that, and "returns" into AugEnterStack, which calls the
// function in one of those registers with the argument in another. Backtraces end there.
#if defined(__x86_64__)
asm(R"(
  .pushsection .text.AugSwitchStack, "ax", @progbits
  .p2align 4
AugSwitchStack:
  .irp register, rbp, rbx, r12, r13, r14, r15
  push %\register
  .endr
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  .irp register, r15, r14, r13, r12, rbx, rbp
  pop %\register
  .endr
  ret
AugEnterStack:
  .cfi_startproc
  .cfi_undefined rip
  mov %r14, %rdi
  call *%r15
  ud2
  .cfi_endproc
  .popsection
)");
#else
asm(R"(
  .text
  .p2align 2
AugSwitchStack:
  sub sp, sp, #160
  stp x19, x20, [sp]
  stp x21, x22, [sp, #16]
  stp x23, x24, [sp, #32]
  stp x25, x26, [sp, #48]
  stp x27, x28, [sp, #64]
  stp d8, d9, [sp, #80]
  stp d10, d11, [sp, #96]
  stp d12, d13, [sp, #112]
  stp d14, d15, [sp, #128]
  stp x29, x30, [sp, #144]
  mov x9, sp
  str x9, [x0]
  mov sp, x1
  ldp x19, x20, [sp]
  ldp x21, x22, [sp, #16]
  ldp x23, x24, [sp, #32]
  ldp x25, x26, [sp, #48]
  ldp x27, x28, [sp, #64]
  ldp d8, d9, [sp, #80]
  ldp d10, d11, [sp, #96]
  ldp d12, d13, [sp, #112]
  ldp d14, d15, [sp, #128]
  ldp x29, x30, [sp, #144]
  add sp, sp, #160
  ret
AugEnterStack:
  .cfi_startproc
  .cfi_undefined x30
  mov x0, x20
  blr x19
  brk #1
  .cfi_endproc
)");
#endif

namespace august::runtime {

[[gnu::visibility("hidden")]] void SwitchStack(void** save, void* load) asm("AugSwitchStack");
[[gnu::visibility("hidden")]] void EnterStack() asm("AugEnterStack");

// The sanitizers must be told of each switch. Only the runtime's tests are built with them.
extern "C" {
void __sanitizer_start_switch_fiber(void** fake_stack, const void* bottom, Size size);
void __sanitizer_finish_switch_fiber(void* fake_stack, const void** old_bottom, Size* old_size);
void __asan_unpoison_memory_region(const void* memory, Size size);
void* __tsan_get_current_fiber();
void* __tsan_create_fiber(unsigned flags);
void __tsan_destroy_fiber(void* fiber);
void __tsan_switch_to_fiber(void* fiber, unsigned flags);
}

namespace {

constexpr bool kAddressSanitizer = __has_feature(address_sanitizer);
constexpr bool kThreadSanitizer = __has_feature(thread_sanitizer);

/// What AugSwitchStack leaves on a stack.
struct SavedRegisters {
  void (*function)(Fiber*);
  Fiber* argument;
#if defined(__x86_64__)
  void* others[4];
#else
  void* others[17];
#endif
  void (*return_address)();
};

struct Stack {
  void* pointer;
  const void* bottom;
  Size size;
  void* sanitizer_state;
};

void Arrive(void* fake_stack, Stack& from) {
  if constexpr (kAddressSanitizer) __sanitizer_finish_switch_fiber(fake_stack, &from.bottom, &from.size);
}

void Switch(Stack& from, Stack& to) {
  void* fake_stack = nullptr;
  if constexpr (kAddressSanitizer) __sanitizer_start_switch_fiber(&fake_stack, to.bottom, to.size);
  if constexpr (kThreadSanitizer) {
    from.sanitizer_state = __tsan_get_current_fiber();
    __tsan_switch_to_fiber(to.sanitizer_state, 0);
  }

  SwitchStack(&from.pointer, to.pointer);
  Arrive(fake_stack, to);
}

}  // namespace

/// It lies at the top of its own stack.
struct alignas(16) Fiber {
  char* memory;
  Stack own;
  Stack resumer;
  void (*run)(void*);
  void* argument;
};

Fiber* NewFiber(void (*run)(void*), void* argument) {
  auto* memory = static_cast<char*>(MapStack(kGuardSize, kStackSize));
  if (memory == nullptr) Fatal("too many tasks have begun and not finished");

  Fiber* fiber = reinterpret_cast<Fiber*>(memory + kGuardSize + kStackSize) - 1;
  SavedRegisters* registers = reinterpret_cast<SavedRegisters*>(fiber) - 1;

  // The first switch pops these registers, and so arrives in `begin`.
  const auto begin = [](Fiber* self) {
    Arrive(nullptr, self->resumer);
    self->run(self->argument);
  };
  *registers = {.function = begin, .argument = fiber, .return_address = EnterStack};
  *fiber = {.memory = memory, .own = {registers, memory + kGuardSize, kStackSize}, .run = run, .argument = argument};

  if constexpr (kThreadSanitizer) fiber->own.sanitizer_state = __tsan_create_fiber(0);
  return fiber;
}

void FreeFiber(Fiber* fiber) {
  if constexpr (kThreadSanitizer) __tsan_destroy_fiber(fiber->own.sanitizer_state);
  if constexpr (kAddressSanitizer) __asan_unpoison_memory_region(fiber->own.bottom, kStackSize);
  munmap(fiber->memory, kGuardSize + kStackSize);
}

void Resume(Fiber* fiber) {
  Switch(fiber->resumer, fiber->own);
}

void Suspend(Fiber* fiber) {
  Switch(fiber->own, fiber->resumer);
}

}  // namespace august::runtime
