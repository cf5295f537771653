// RE2's compiled patterns. The ABI cannot return a list of texts, so matches come as a resource.

#ifndef AUGPKG_RE2_H
#define AUGPKG_RE2_H

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.PatternError") AUG_FREED_BY(augpkg_re2_free_v1) AUG_WORKER_SAFE);

typedef struct augpkg_re2_pattern augpkg_re2_pattern;
AUG_EXPORT AUG_RELEASES("Pattern")
void augpkg_re2_release_pattern_v1(augpkg_re2_pattern* pattern) AUG_NOEXCEPT;

typedef struct augpkg_re2_texts augpkg_re2_texts;
AUG_EXPORT AUG_RELEASES("Texts")
void augpkg_re2_release_texts_v1(augpkg_re2_texts* texts) AUG_NOEXCEPT;

AUG_EXPORT void augpkg_re2_free_v1(void* buffer) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeCompile")
int32_t augpkg_re2_compile_v1(AUG_TEXT const void* source, uint64_t source_length, augpkg_re2_pattern** result,
                              aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeMatch")
int32_t augpkg_re2_match_v1(const augpkg_re2_pattern* pattern, AUG_TEXT const void* text, uint64_t text_length,
                            uint8_t whole, uint8_t* matched, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeReplace")
int32_t augpkg_re2_replace_v1(const augpkg_re2_pattern* pattern, AUG_TEXT const void* text, uint64_t text_length,
                              AUG_TEXT const void* rewrite, uint64_t rewrite_length, AUG_TEXT void** result,
                              uint64_t* result_length, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeFind")
int32_t augpkg_re2_find_v1(const augpkg_re2_pattern* pattern, AUG_TEXT const void* text, uint64_t text_length,
                           int64_t group, augpkg_re2_texts** result, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeCount")
int64_t augpkg_re2_count_v1(const augpkg_re2_texts* texts) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeItem")
int32_t augpkg_re2_item_v1(const augpkg_re2_texts* texts, int64_t index, AUG_TEXT void** result,
                           uint64_t* result_length, aug_native_error_v1* error) AUG_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#endif
