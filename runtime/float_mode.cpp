#include "runtime/float_mode.h"

namespace august::runtime {

void SetFloatMode(FloatMode mode) {
#if defined(__x86_64__)
  // C's `printf` and `strtod` take the rounding from the x87 unit, which keeps it three bits lower.
  const auto x87_mode = static_cast<unsigned short>(0x37f | (mode >> 3 & 0xc00));
  asm volatile("fldcw %0" : : "m"(x87_mode));
  __builtin_ia32_ldmxcsr(mode);
#else
  __builtin_arm_wsr64("fpcr", mode);
#endif
}

}  // namespace august::runtime
