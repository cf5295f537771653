// Helpers for an adapter written in C: reporting a failure, and handing a buffer to August.
//
// Include this in the adapter's sources, not in its header, which should need no system headers.

#ifndef AUG_NATIVE_UTIL_H
#define AUG_NATIVE_UTIL_H

#include <stdlib.h>
#include <string.h>

#include "aug_native.h"

/// Fills in the error record and returns the status, so that an adapter can write `return aug_fail(error, 2, "why")`.
/// A long message is cut between characters, so that it stays UTF-8.
static inline int32_t aug_fail(aug_native_error_v1* error, int32_t code, const char* message) {
  size_t length = strlen(message);
  if (length > sizeof error->message) {
    length = sizeof error->message;
    while (length > 0 && ((unsigned char)message[length] & 0xC0) == 0x80) --length;
  }
  memcpy(error->message, message, length);
  error->message_length = (uint32_t)length;
  error->code = code;
  return code != 0 ? code : 1;
}

/// Returns a copy of the bytes as the result of a call, and the call's status. The release function must call `free`.
static inline int32_t aug_return_copy(const void* data, uint64_t length, void** result, uint64_t* result_length,
                                      aug_native_error_v1* error) {
  if (length == 0) return 0;
  *result = malloc(length);
  if (!*result) return aug_fail(error, -1, "out of memory");
  memcpy(*result, data, length);
  *result_length = length;
  return 0;
}

#endif
