/* The August native ABI, profile aug-native-abi-1: all that an adapter must include. Valid as C11 and as C++11. */

#ifndef AUG_NATIVE_ABI_1_H
#define AUG_NATIVE_ABI_1_H

#include <stddef.h>
#include <stdint.h>

#define AUG_NATIVE_ABI_VERSION 1
#define AUG_NATIVE_ERROR_MESSAGE_CAPACITY 512

/* AUG_EXPORT goes before a function's return type, and AUG_NOEXCEPT after its parameters. */
#define AUG_EXPORT __attribute__((visibility("default")))
#ifdef __cplusplus
#define AUG_NOEXCEPT noexcept
#define AUG_STATIC_ASSERT static_assert
extern "C" {
#else
#define AUG_NOEXCEPT
#define AUG_STATIC_ASSERT _Static_assert
#endif

/* Why a call failed. August zeroes it before each call, and reads it only after a nonzero status. */
typedef struct aug_native_error_v1 {
  /* Left at 0, the status stands in for it. */
  int32_t code;
  uint32_t message_length;
  /* UTF-8, not terminated. */
  unsigned char message[AUG_NATIVE_ERROR_MESSAGE_CAPACITY];
} aug_native_error_v1;

AUG_STATIC_ASSERT(sizeof(aug_native_error_v1) == 520, "aug_native_error_v1 must take 520 bytes");
AUG_STATIC_ASSERT(__alignof__(aug_native_error_v1) == 4, "aug_native_error_v1 must be aligned to 4 bytes");
#undef AUG_STATIC_ASSERT

/* Whether the calling task was cancelled. August defines it; use it only during a call, on that call's thread. */
AUG_EXPORT uint8_t aug_native_cancelled_v1(void);

#ifdef __cplusplus
}
#endif

#endif
