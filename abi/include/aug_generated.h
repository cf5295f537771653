// What the adapters that august-pkg generates are written in. Their functions all have this shape:
//
//   checks and conversions of the inputs     each may return at once, since all that it holds has a `cleanup`
//   the library's function
//   checks and copies of the outputs         each is a step, skipped once `aug_status` is set
//   what gives the library its memory back
//
// The macros expect the error record to be called `aug_error`. A hand-written adapter wants aug_native_util.h instead.

#ifndef AUG_GENERATED_H
#define AUG_GENERATED_H

#include <errno.h>
#include <limits.h>

#include "aug_callback.h"
#include "aug_handle.h"

// Arithmetic.

/// Holds any sum or product of two 64-bit sizes, whatever their signs.
__extension__ typedef __int128 aug_wide;

/// Widens an integer, and leaves a float or a pointer as it is.
#define AUG_WIDE(x) ((aug_wide)0 + (x))
#define AUG_WITHIN(x, low, end) (AUG_WIDE(x) >= (low) && AUG_WIDE(x) < (end))
#define AUG_FITS(x, bits) AUG_WITHIN(x, -((aug_wide)1 << (bits)), (aug_wide)1 << (bits))

#ifdef __cplusplus
#define AUG_AUTO auto&&
#define AUG_UNCONST(pointer) (pointer)
#else
#define AUG_AUTO __auto_type
#define AUG_UNCONST(pointer) ((void*)(pointer))
#endif

// Before the call.

#define AUG_REQUIRE(condition, message)                        \
  do {                                                         \
    if (!(condition)) return aug_fail(aug_error, -1, message); \
  } while (0)

/// Stores an integer in a place of that type, which must be able to hold it.
#define AUG_STORE(place, type, value, message)          \
  do {                                                  \
    aug_wide aug_value = (value);                       \
    (place) = (type)aug_value;                          \
    AUG_REQUIRE(AUG_WIDE(place) == aug_value, message); \
  } while (0)

/// Copies `count` numbers. With `is_checked`, each must survive the conversion.
#define AUG_CONVERT(type, to, from, count, is_checked, message)                             \
  for (uint64_t aug_i = 0; aug_i < (count); ++aug_i) {                                      \
    ((type*)(to))[aug_i] = (type)(from)[aug_i];                                             \
    AUG_REQUIRE(!(is_checked) || AUG_WIDE(((type*)(to))[aug_i]) == (from)[aug_i], message); \
  }

/// Declares `name` as a pointer to one zeroed value. Under `bind test` that value ends at a guard page.
#define AUG_CELL(type, name, what)                                                                                   \
  __typeof__(type) aug_cell_##name = {};                                                                             \
  AUG_SCRATCH void* aug_guard_##name = aug_watcher() ? aug_buffer_new(sizeof(type), __alignof__(type), what) : NULL; \
  __typeof__(type)* name = aug_guard_##name ? (__typeof__(type)*)aug_guard_##name : &aug_cell_##name

/// Zeroes a handle's field when the function returns.
#define AUG_LEND(number, place) \
  __attribute__((cleanup(aug_loan_end_))) aug_loan aug_loan_##number = {(void*)&(place), sizeof(place)}

typedef struct aug_loan {
  void* place;
  size_t size;
} aug_loan;

static inline void aug_loan_end_(aug_loan* loan) {
  memset(loan->place, 0, loan->size);
}

/// An empty input is never null, since many libraries give null a meaning of its own.
static inline void* aug_items(const void* items) {
  static const max_align_t kNothing = {};
  return (void*)(items ? items : &kNothing);
}

static inline int aug_has_nul(const void* text, uint64_t length) {
  return length != 0 && memchr(text, 0, length) != NULL;
}

static inline int aug_is_enough(uint64_t count, aug_wide least) {
  return least >= 0 && count >= least;
}

static inline aug_wide aug_larger(aug_wide capacity, aug_wide bound) {
  return capacity < 0 || capacity > bound ? capacity : bound;
}

/// Zeroed room for `count` items, or null if that is negative or too much.
static inline void* aug_room(aug_wide count, size_t size, size_t alignment, const char* what) {
  return count < 0 || count > INT64_MAX / (aug_wide)size ? NULL : aug_buffer_new((size_t)count * size, alignment, what);
}

static inline void* aug_copy(const void* bytes, uint64_t length, const char* what) {
  void* copy = aug_buffer_new(length, 1, what);
  return copy && length != 0 ? memcpy(copy, bytes, length) : copy;
}

static inline void* aug_pad(const void* bytes, uint64_t length, aug_wide size, const char* what) {
  void* copy = aug_room(size, 1, 1, what);
  return copy && length != 0 ? memcpy(copy, bytes, length) : copy;
}

static inline int aug_any_has_nul(const void* const* texts, const uint64_t* lengths, uint64_t count) {
  for (uint64_t i = 0; i < count; ++i) {
    if (aug_has_nul(texts[i], lengths[i])) return 1;
  }
  return 0;
}

/// One block with an array of C strings, a null after the last, and the strings themselves.
static inline void* aug_copy_texts(const void* const* texts, const uint64_t* lengths, uint64_t count,
                                   const char* what) {
  size_t size = (count + 1) * sizeof(char*);
  for (uint64_t i = 0; i < count; ++i) size += lengths[i] + 1;
  char** array = (char**)aug_buffer_new(size, sizeof(char*), what);
  if (!array) return NULL;

  char* next = (char*)(array + count + 1);
  for (uint64_t i = 0; i < count; ++i) {
    array[i] = lengths[i] != 0 ? (char*)memcpy(next, texts[i], lengths[i]) : next;
    next += lengths[i] + 1;
  }
  return array;
}

// Handles.

/// The handles of one call.
typedef struct aug_call {
  aug_handle_use* uses;
  size_t count;
  /// The handle that the call made. It is dropped unless it is returned.
  aug_handle_v2* made;
  int is_returned;
} aug_call;

AUG_QUICK_ void aug_call_end_(aug_call* call) {
  if (!call->is_returned) aug_handle_drop(call->made);
  aug_handles_leave(call->uses, call->count, call->is_returned ? call->made : NULL);
}

#define AUG_CALL(uses, count) __attribute__((cleanup(aug_call_end_))) aug_call aug_this = {uses, count, NULL, 0}

/// Returns the status of a step that fails.
#define AUG_PASS(step)                        \
  do {                                        \
    int32_t aug_refusal = (step);             \
    if (aug_refusal != 0) return aug_refusal; \
  } while (0)

#define AUG_RECORD(resource) ((aug_handle_v2*)(resource))

static inline void* aug_object(const void* resource) {
  return resource ? AUG_RECORD(resource)->object : NULL;
}

/// False for null, and for the `(T *)-1` with which some libraries fail.
static inline int aug_is_object(const void* pointer) {
  return pointer != NULL && (uintptr_t)pointer != UINTPTR_MAX;
}

/// Gives a scratch buffer or a callback to a handle.
static inline void aug_hand_to(aug_handle_v2* holder, const char* slot, void** data, void (*release)(void*)) {
  aug_handle_keep(holder, slot, 0, *data, release);
  *data = NULL;
}

// After the call.

#define AUG_STEP(step)                        \
  do {                                        \
    if (aug_status == 0) aug_status = (step); \
  } while (0)

/// The length of the valid UTF-8 at the start.
static inline size_t aug_valid_utf8(const void* text, size_t length) {
  const unsigned char* bytes = (const unsigned char*)text;
  size_t at = 0;
  while (at < length) {
    unsigned lead = bytes[at];
    size_t size = lead < 0x80 ? 1 : lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    if (size == 0 || size > length - at) break;

    // The second byte's range rules out long forms, surrogates and what lies beyond U+10FFFF.
    unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (size > 1 && (bytes[at + 1] < low || bytes[at + 1] > high)) break;
    if ((size > 2 && (bytes[at + 2] & 0xC0) != 0x80) || (size > 3 && (bytes[at + 3] & 0xC0) != 0x80)) break;
    at += size;
  }
  return at;
}

/// Fails with the library's message, or with `fallback` if it has none. A byte that is not UTF-8 becomes `?`.
static inline int32_t aug_failure(aug_native_error_v1* error, int32_t code, const void* message, const char* fallback) {
  const char* text = (const char*)message;
  // The record has no way to say 0.
  int32_t status = aug_fail(error, code != 0 ? code : -1, text && *text ? text : fallback);

  size_t length = error->message_length;
  for (size_t at = 0; (at += aug_valid_utf8(error->message + at, length - at)) < length;) error->message[at] = '?';
  return status;
}

__attribute__((cold)) static inline int32_t aug_refuse(aug_native_error_v1* error, const char* what,
                                                       const char* problem) {
  char message[AUG_NATIVE_ERROR_MESSAGE_CAPACITY];
  snprintf(message, sizeof message, "%s %s", what, problem);
  return aug_fail(error, -1, message);
}

static inline int32_t aug_need(const void* pointer, const char* what, aug_native_error_v1* error) {
  return pointer ? 0 : aug_refuse(error, what, "is NULL");
}

static inline int32_t aug_need_utf8(const void* text, uint64_t length, const char* what, aug_native_error_v1* error) {
  return aug_valid_utf8(text, length) == length ? 0 : aug_refuse(error, what, "is not UTF-8");
}

static inline int32_t aug_need_written(aug_wide written, aug_wide capacity, const char* what,
                                       aug_native_error_v1* error) {
  return written >= 0 && written <= capacity ? 0 : aug_refuse(error, what, "has a length outside its capacity");
}

/// The length of a C string, which need not end within `capacity`.
static inline size_t aug_text_end(const void* text, aug_wide capacity) {
  const char* end = (const char*)memchr(text, 0, (size_t)capacity);
  return end ? (size_t)(end - (const char*)text) : (size_t)capacity;
}

/// Null counts as one byte, so that it is refused.
static inline size_t aug_text_length(const void* text) {
  return text ? strlen((const char*)text) : 1;
}

static inline size_t aug_count_texts(const void* texts) {
  size_t count = 0;
  while (texts && ((const char* const*)texts)[count]) ++count;
  return texts ? count : 1;
}

/// Returns a scratch buffer itself. `out` is the address of a pointer of any type.
static inline int32_t aug_give_buffer(void** buffer, aug_wide written, aug_wide capacity, void* out,
                                      uint64_t* out_count, const char* what, aug_native_error_v1* error) {
  int32_t status = aug_need_written(written, capacity, what, error);
  if (status != 0) return status;

  memcpy(out, buffer, sizeof *buffer);
  *out_count = (uint64_t)written;
  *buffer = NULL;
  return 0;
}

/// Returns room for a copy of the library's items.
static inline int32_t aug_give_room(const void* items, aug_wide count, size_t size, void* out, uint64_t* out_count,
                                    const char* what, aug_native_error_v1* error) {
  if (count < 0) return aug_refuse(error, what, "has a negative length");
  if (count == 0) return 0;
  if (!items) return aug_refuse(error, what, "is NULL");

  // It is about to be filled, and glibc's `calloc` is several times slower than its `malloc` for a small block.
  int is_plain = !aug_watcher() && count <= INT64_MAX / (aug_wide)size;
  void* room = is_plain ? malloc((size_t)count * size) : aug_room(count, size, size, what);
  return room ? aug_give_buffer(&room, count, count, out, out_count, what, error)
              : aug_refuse(error, what, "is too long");
}

static inline int32_t aug_give_bytes(const void* bytes, aug_wide length, void** out, uint64_t* out_length,
                                     const char* what, aug_native_error_v1* error) {
  int32_t status = aug_give_room(bytes, length, 1, out, out_length, what, error);
  if (status == 0 && length != 0) memcpy(*out, bytes, (size_t)length);
  return status;
}

/// Returns a copy of numbers of the given type, as `int64_t` or `double`.
#define AUG_GIVE_NUMBERS(type, items, count, out, out_count, what)               \
  do {                                                                           \
    AUG_STEP(aug_give_room(items, count, 8, out, out_count, what, aug_error));   \
    for (uint64_t aug_i = 0; aug_status == 0 && aug_i < *(out_count); ++aug_i) { \
      (*(out))[aug_i] = (__typeof__(**(out) + 0))((const type*)(items))[aug_i];  \
    }                                                                            \
  } while (0)

/// Returns C strings as one block: their addresses, their lengths, and their bytes.
static inline int32_t aug_give_texts(const void* items, aug_wide count, void*** out, uint64_t** out_lengths,
                                     uint64_t* out_count, const char* what, aug_native_error_v1* error) {
  const char* const* texts = (const char* const*)items;
  if (count < 0) return aug_refuse(error, what, "has a negative length");
  if (count == 0) return 0;

  size_t size = (size_t)count * (sizeof(void*) + sizeof(uint64_t));
  for (aug_wide i = 0; i < count; ++i) {
    if (!texts || !texts[i]) return aug_refuse(error, what, "is NULL, or has an item that is");
    size_t length = strlen(texts[i]);
    if (aug_valid_utf8(texts[i], length) != length) return aug_refuse(error, what, "is not UTF-8");
    size += length;
  }

  *out = (void**)aug_buffer_new(size, sizeof(void*), what);
  if (!*out) return aug_refuse(error, what, "is too long");
  *out_lengths = (uint64_t*)(*out + count);
  *out_count = (uint64_t)count;

  char* next = (char*)(*out_lengths + count);
  for (aug_wide i = 0; i < count; ++i) {
    (*out_lengths)[i] = strlen(texts[i]);
    (*out)[i] = memcpy(next, texts[i], (*out_lengths)[i]);
    next += (*out_lengths)[i];
  }
  return 0;
}

// Callbacks.

static inline void aug_token_end_(void** token) {
  aug_callback_release(*token);
}

/// Releases a consumed callback when its variable goes out of scope, unless a handle has taken it.
#define AUG_OWNED_TOKEN __attribute__((cleanup(aug_token_end_)))

typedef struct aug_shadow {
  void** variable;
  void* outer;
} aug_shadow;

static inline void aug_shadow_end_(aug_shadow* shadow) {
  *shadow->variable = shadow->outer;
}

/// Sets a thread's variable until the function returns. The callback may call the same function again.
#define AUG_SHADOW(variable, token)                                                                   \
  __attribute__((cleanup(aug_shadow_end_))) aug_shadow aug_shadow_##variable = {&variable, variable}; \
  variable = (token)

static inline void* aug_token_in_row(const void* row, size_t index) {
  return row ? ((void* const*)row)[index] : NULL;
}

enum { AUG_SITE_PLACES = 32 };

/// The one `void *` that a library keeps for all the callbacks of an object. It lasts as long as the object does, which
/// the record of a borrowed handle need not.
typedef struct {
  void* object;
  /// Who holds the object's callbacks, and the `object` of those holds.
  const aug_handle_v2* owner;
  const void* key;
  /// What has been found among those holds, so that a callback need not search them each time that it runs.
  struct {
    const char* slot;
    void* token;
  } found[AUG_SITE_PLACES];
} aug_site;

/// Call it whenever the holder has been given a callback.
static inline aug_site* aug_site_of(aug_handle_v2* holder) {
  aug_site* site = (aug_site*)aug_handle_kept(holder, "site", 0);
  if (site) {
    memset(site->found, 0, sizeof site->found);
    return site;
  }

  site = (aug_site*)aug_handle_allocate_(sizeof *site);
  aug_handle_keep(holder, "site", 0, site, free);
  site->object = holder->object;
  site->owner = aug_handle_owner(holder);
  site->key = site->owner->holds->object;
  return site;
}

AUG_SLOW_ void* aug_site_search_(aug_site* site, const char* slot, size_t place) {
  for (const aug_hold_v2* hold = site ? site->owner->holds : NULL; hold; hold = hold->next_of_holder) {
    if (!hold->slot || hold->object != site->key || strcmp(hold->slot, slot) != 0) continue;
    site->found[place].slot = slot;
    return site->found[place].token = hold->data;
  }
  return NULL;
}

AUG_QUICK_ void* aug_token_at_(aug_site* site, const char* slot, size_t place) {
  return site && site->found[place].slot == slot ? site->found[place].token : aug_site_search_(site, slot, place);
}

/// The token in a slot of a site. Uses that are near each other, as those for one type are, get different places.
#define AUG_TOKEN_AT(context, slot) aug_token_at_((aug_site*)(context), slot, __COUNTER__ % AUG_SITE_PLACES)

/// Whether a callback's argument can be read.
static inline int aug_is_readable(const void* items, aug_wide count) {
  return __builtin_expect(items != NULL, 1) ? count >= 0 : count == 0;
}

/// How many texts a callback's argument can have before their lengths need the heap.
enum { AUG_FEW_TEXTS = 16 };

/// The lengths of C strings, in `few` or else in a new `*scratch`. Null if one is missing or there is no memory.
static inline uint64_t* aug_measure_texts(const void* items, aug_wide count, uint64_t few[AUG_FEW_TEXTS],
                                          void** scratch, const char* what) {
  if (!aug_is_readable(items, count)) return NULL;
  uint64_t* lengths = count <= AUG_FEW_TEXTS ? few : (uint64_t*)(*scratch = aug_room(count, 8, 8, what));

  const char* const* texts = (const char* const*)items;
  for (size_t i = 0; lengths && i < (size_t)count; ++i) {
    if (!texts[i]) return NULL;
    lengths[i] = strlen(texts[i]);
  }
  return lengths;
}

#endif
