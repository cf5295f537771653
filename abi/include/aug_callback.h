// Calling August from an adapter. docs/abi.md has the contract.
//
// A callback arrives as two parameters, August's entry points and a token. The token is no address: it can be given to
// a library as its `void *`, and August notices one that is used too late or on another thread.
//
//   static int visit(void *token, int item) {
//     aug_word_v2 words[2] = {{.integer = item}};                 // the inputs, then room for the outputs
//     return aug_callback_run(token, "visit", words) == 0 ? (int)words[1].integer : STOP;
//   }
//   int32_t each_v1(const aug_host_v2 *host, void *token, aug_native_error_v1 *error) {
//     library_each(visit, aug_callback_take(host, token));
//     return 0;
//   }

#ifndef AUG_CALLBACK_H
#define AUG_CALLBACK_H

#include "aug_native.h"

/// One argument or result of a callback. Every integer type and `bool` is held in `integer`.
typedef union aug_word_v2 {
  int64_t integer;
  double real;
  const void* pointer;
} aug_word_v2;

/// August's entry points. An adapter reaches them through the functions below.
typedef struct aug_host_v2 {
  int32_t (*run)(void* token, const char* name, aug_word_v2* words);
  void (*release)(void* token);
  void (*refuse)(void* token, const char* name, const char* message);
  /// For `bind test`: whether the program has ended, and nothing but the callback's own object was keeping it.
  uint8_t (*has_leaked)(void* token);
} aug_host_v2;

/// Shared by the files of one adapter. Every call brings the same value.
// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak, so a library has one.
__attribute__((weak, visibility("hidden"))) const aug_host_v2* aug_callback_host_;

/// Notes how to reach August, and gives the token. Call it for each callback input; an absent one gives null.
static inline void* aug_callback_take(const aug_host_v2* host, void* token) {
  if (host) __atomic_store_n(&aug_callback_host_, host, __ATOMIC_RELAXED);
  return token;
}

/// Runs a callback, and gives 0 if it returned. Otherwise it threw, or was skipped since an earlier one did, and its
/// outputs are not set. With a token that is null, released or another thread's, the program stops and names `name`.
static inline int32_t aug_callback_run(void* token, const char* name, aug_word_v2* words) {
  return __atomic_load_n(&aug_callback_host_, __ATOMIC_RELAXED)->run(token, name, words);
}

/// Throws the callback's error with the code -1, and does not run it: for when the library's arguments cannot be passed
/// on. Like aug_callback_run after a throw, it gives a value that is not 0.
static inline int32_t aug_callback_refuse(void* token, const char* name, const char* message) {
  __atomic_load_n(&aug_callback_host_, __ATOMIC_RELAXED)->refuse(token, name, message);
  return 1;
}

/// Gives up a callback that was consumed. Accepts null.
static inline void aug_callback_release(void* token) {
  if (token) __atomic_load_n(&aug_callback_host_, __ATOMIC_RELAXED)->release(token);
}

#endif
