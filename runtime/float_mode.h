// Keeps August's arithmetic IEEE 754, whatever native code does to the processor's floating-point mode.
//
// A library linked with `-ffast-math` turns on flush-to-zero as it loads, after which 1e-308 * 0.1 is 0 in the whole
// process. Others change the rounding, and leave it so. The mode is therefore put back at start-up, after native calls
// and for the length of a callback.
#pragma once

namespace august::runtime {

/// The control bits of MXCSR, or FPCR.
using FloatMode = unsigned;

#if defined(__x86_64__)

inline constexpr FloatMode kUsualFloatMode = 0x1f80;

inline FloatMode ReadFloatMode() {
  // These only record that something has overflowed, been rounded and so on.
  constexpr unsigned kStatusBits = 0x3f;
  return __builtin_ia32_stmxcsr() & ~kStatusBits;
}

#else

inline constexpr FloatMode kUsualFloatMode = 0;

inline FloatMode ReadFloatMode() {
  return static_cast<FloatMode>(__builtin_arm_rsr64("fpcr"));
}

#endif

void SetFloatMode(FloatMode mode);

inline void ResetFloatMode() {
  if (ReadFloatMode() != kUsualFloatMode) [[unlikely]]
    SetFloatMode(kUsualFloatMode);
}

}  // namespace august::runtime
