// Memory that an adapter hands to its library: room for an output, a copy of an input, or a caller-provided struct.
//
// It is plain heap memory, except under `august-pkg bind test`. There each buffer ends at a guard page and vanishes
// when it is freed, so a library that writes past it, or keeps it, is stopped at that instruction.

#ifndef AUG_BUFFER_H
#define AUG_BUFFER_H

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What `bind test` offers to an adapter. Each `what` is a constant that names the thing in a finding.
typedef struct aug_watcher_v2 {
  void* (*allocate)(size_t size, size_t alignment, const char* what);
  void (*deallocate)(void* buffer);
  /// The life of an object of the library: the adapter now owns it, is about to use it, or is about to give it up.
  void (*acquire)(const void* object, const char* what);
  void (*use)(const void* object, const char* what);
  void (*release)(const void* object, const char* what);
} aug_watcher_v2;

#ifdef __linux__
extern const aug_watcher_v2 aug_watcher_hooks_v2 __attribute__((weak, visibility("default")));
#endif

/// Null outside `bind test`.
static inline const aug_watcher_v2* aug_watcher(void) {
#ifdef __linux__
  return &aug_watcher_hooks_v2;
#else
  return NULL;
#endif
}

/// Zeroed memory, or null if there is none. A size of 0 is allowed. `alignment` is a power of two.
static inline void* aug_buffer_new(size_t size, size_t alignment, const char* what) {
  if (size > (size_t)-1 / 2) return NULL;
  if (aug_watcher()) return aug_watcher()->allocate(size, alignment, what);
  if (alignment <= 16) return calloc(size != 0 ? size : 1, 1);

  size_t rounded = (size / alignment + 1) * alignment;
  void* buffer = aligned_alloc(alignment, rounded);
  return buffer ? memset(buffer, 0, rounded) : NULL;
}

/// A copy of text with a NUL after it, or null if there is no memory.
static inline char* aug_buffer_text(const void* text, size_t length, const char* what) {
  char* copy = (char*)aug_buffer_new(length + 1, 1, what);
  if (copy && length != 0) memcpy(copy, text, length);
  return copy;
}

/// Accepts null.
static inline void aug_buffer_free(void* buffer) {
  if (buffer) aug_watcher() ? aug_watcher()->deallocate(buffer) : free(buffer);
}

static inline void aug_buffer_free_variable_(void* variable) {
  void* buffer;
  memcpy(&buffer, variable, sizeof buffer);
  aug_buffer_free(buffer);
}

/// Frees a buffer when its variable goes out of scope: `AUG_SCRATCH char* name = aug_buffer_text(...)`. To keep the
/// buffer, set the variable to null.
#define AUG_SCRATCH __attribute__((cleanup(aug_buffer_free_variable_)))

#ifdef __cplusplus
}
#endif

#endif
