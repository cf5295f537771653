#include "abi/watch/trampolines.h"

namespace august::watch {

extern const char kEntries[] __asm__("aug_watch_entries");

// The assembly below knows these three.
constexpr size_t kEntryCount = 16384;
constexpr size_t kEntrySize = 16;
static_assert(offsetof(Registers, floats) == 64 && sizeof(Registers) == 128);

Address EntryAt(size_t number) {
  return number < kEntryCount ? reinterpret_cast<Address>(kEntries) + number * kEntrySize : 0;
}

}  // namespace august::watch

#ifdef __x86_64__

__asm__(R"(
  .pushsection .text
  .balign 16
aug_watch_entries:
  .set .Lnumber, 0
  .rept 16384
  movl $.Lnumber, %r11d
  jmp aug_watch_enter
  .balign 16
  .set .Lnumber, .Lnumber + 1
  .endr

aug_watch_enter:
  .cfi_startproc
  pushq %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  movq %rsp, %rbp
  .cfi_def_cfa_register %rbp

  subq $128, %rsp
  movq %rdi, 0(%rsp)
  movq %rsi, 8(%rsp)
  movq %rdx, 16(%rsp)
  movq %rcx, 24(%rsp)
  movq %r8, 32(%rsp)
  movq %r9, 40(%rsp)
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  movsd %xmm\n, 64 + 8 * \n(%rsp)
  .endr

  movq %r11, %rdi
  movq %rsp, %rsi
  leaq 16(%rbp), %rdx
  call aug_watch_intercept

  movq 0(%rsp), %rax
  movsd 64(%rsp), %xmm0
  leave
  .cfi_def_cfa %rsp, 8
  ret
  .cfi_endproc

  .globl aug_watch_forward
aug_watch_forward:
  .cfi_startproc
  pushq %rbp
  .cfi_def_cfa_offset 16
  .cfi_offset %rbp, -16
  movq %rsp, %rbp
  .cfi_def_cfa_register %rbp
  pushq %rdi
  movq %rdi, %r10
  movq %rcx, %r11

  # Copy the words, and leave the stack aligned to 16.
  leaq 0(, %rdx, 8), %rax
  subq %rax, %rsp
  andq $-16, %rsp
  movq %rsp, %rdi
  movq %rdx, %rcx
  rep movsq

  movq 0(%r10), %rdi
  movq 8(%r10), %rsi
  movq 16(%r10), %rdx
  movq 24(%r10), %rcx
  movq 32(%r10), %r8
  movq 40(%r10), %r9
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  movsd 64 + 8 * \n(%r10), %xmm\n
  .endr
  call *%r11

  movq -8(%rbp), %r10
  movq %rax, 0(%r10)
  movsd %xmm0, 64(%r10)
  leave
  .cfi_def_cfa %rsp, 8
  ret
  .cfi_endproc
  .popsection
)");

#else

__asm__(R"(
  .pushsection .text
  .balign 16
aug_watch_entries:
  .set .Lnumber, 0
  .rept 16384
  mov x9, #.Lnumber
  b aug_watch_enter
  .balign 16
  .set .Lnumber, .Lnumber + 1
  .endr

aug_watch_enter:
  .cfi_startproc
  stp x29, x30, [sp, #-16]!
  mov x29, sp
  .cfi_def_cfa x29, 16
  .cfi_offset x29, -16
  .cfi_offset x30, -8

  sub sp, sp, #128
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  str x\n, [sp, #8 * \n]
  str d\n, [sp, #64 + 8 * \n]
  .endr

  mov x0, x9
  mov x1, sp
  add x2, x29, #16
  bl aug_watch_intercept

  ldr x0, [sp]
  ldr d0, [sp, #64]
  mov sp, x29
  ldp x29, x30, [sp], #16
  ret
  .cfi_endproc

  .globl aug_watch_forward
aug_watch_forward:
  .cfi_startproc
  stp x29, x30, [sp, #-32]!
  mov x29, sp
  .cfi_def_cfa x29, 32
  .cfi_offset x29, -32
  .cfi_offset x30, -24
  str x0, [x29, #16]
  mov x9, x0
  mov x10, x3

  // Copy the words, and leave the stack aligned to 16.
  sub x11, x29, x2, lsl #3
  and sp, x11, #-16
1:
  cbz x2, 2f
  sub x2, x2, #1
  ldr x11, [x1, x2, lsl #3]
  str x11, [sp, x2, lsl #3]
  b 1b
2:
  .irp n, 0, 1, 2, 3, 4, 5, 6, 7
  ldr x\n, [x9, #8 * \n]
  ldr d\n, [x9, #64 + 8 * \n]
  .endr
  blr x10

  ldr x9, [x29, #16]
  str x0, [x9]
  str d0, [x9, #64]
  mov sp, x29
  ldp x29, x30, [sp], #32
  ret
  .cfi_endproc
  .popsection
)");

#endif
