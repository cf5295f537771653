// The functions that August calls. Each build writes native.abi.json and src/bindings.aug from these declarations.

#ifndef ADAPTER_H
#define ADAPTER_H

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.TallyError") AUG_FREED_BY(starter_free_v1));

typedef struct starter_tally starter_tally;
AUG_EXPORT AUG_RELEASES("Tally")
void starter_release_v1(starter_tally* tally) AUG_NOEXCEPT;

// Frees a text that was returned to August.
AUG_EXPORT void starter_free_v1(void* buffer, uint64_t length) AUG_NOEXCEPT;

// A call that can fail returns 0 or else fills in the error, and gives its result through pointers.
AUG_EXPORT AUG_NAME("nativeNew")
int32_t starter_new_v1(starter_tally** result, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeAdd")
int32_t starter_add_v1(AUG_BORROW starter_tally* tally, AUG_TEXT const void* word, uint64_t word_length,
                       aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeLongest")
int32_t starter_longest_v1(const starter_tally* tally, AUG_TEXT void** result, uint64_t* result_length,
                           aug_native_error_v1* error) AUG_NOEXCEPT;

// A call that cannot fail may return a number directly.
AUG_EXPORT AUG_NAME("nativeCount")
int64_t starter_count_v1(const starter_tally* tally) AUG_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#endif
