/* The bitcode of runtime/hot.cpp for each target, each with a view of it: an address and a size. */

.macro embed name, file
  .section .rodata
  .balign 16
1:
  .incbin "\file"
2:
  .section .data.rel.ro, "aw"
  .balign 8
  .globl \name
\name:
  .quad 1b, 2b - 1b
.endm

embed kHotBitcodeLinuxX64, hot-x86_64-unknown-linux-gnu.bc
embed kHotBitcodeLinuxArm64, hot-aarch64-unknown-linux-gnu.bc
embed kHotBitcodeMacArm64, hot-aarch64-apple-darwin.bc

.section .note.GNU-stack, "", %progbits
