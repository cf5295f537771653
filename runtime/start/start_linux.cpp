// The process's entry point, in place of glibc's crt1.o. It calls
//
//   __libc_start_main(main, argc, argv, null, null, loader's exit hook, stack top)
//
// From version GLIBC_2.34 that function runs the program's constructors itself.

#if defined(__x86_64__)
#define AUG_START_BODY                         \
  "  .cfi_undefined rip\n"                     \
  "  xor %ebp, %ebp\n"                         \
  "  mov %rdx, %r9\n"                          \
  "  mov (%rsp), %rsi\n"                       \
  "  lea 8(%rsp), %rdx\n"                      \
  "  mov %rsp, %rax\n"                         \
  "  and $-16, %rsp\n"                         \
  "  push %rax\n" /* Twice, for alignment. */  \
  "  push %rax\n"                              \
  "  lea main(%rip), %rdi\n"                   \
  "  xor %ecx, %ecx\n"                         \
  "  xor %r8d, %r8d\n"                         \
  "  call *__libc_start_main@GOTPCREL(%rip)\n" \
  "  ud2\n"
#elif defined(__aarch64__)
#define AUG_START_BODY         \
  "  .cfi_undefined x30\n"     \
  "  mov x29, xzr\n"           \
  "  mov x30, xzr\n"           \
  "  mov x5, x0\n"             \
  "  mov x6, sp\n"             \
  "  ldr x1, [x6]\n"           \
  "  add x2, x6, 8\n"          \
  "  adrp x0, main\n"          \
  "  add x0, x0, :lo12:main\n" \
  "  mov x3, xzr\n"            \
  "  mov x4, xzr\n"            \
  "  bl __libc_start_main\n"   \
  "  brk 0\n"
#endif

asm(".text\n"
    ".p2align 4\n"
    ".globl _start\n"
    ".type _start, %function\n"
    "_start:\n"
    "  .cfi_startproc\n" AUG_START_BODY
    "  .cfi_endproc\n"
    ".size _start, . - _start\n");
