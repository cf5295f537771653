// zlib, one whole buffer at a time.

#ifndef AUGPKG_ZLIB_H
#define AUGPKG_ZLIB_H

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.ZlibError") AUG_FREED_BY(augpkg_zlib_free_v1) AUG_WORKER_SAFE);

AUG_EXPORT AUG_NAME("nativeDeflate")
int32_t augpkg_zlib_deflate_v1(AUG_BYTES const void* data, uint64_t data_length, AUG_RANGE(0, 9) int64_t level,
                               uint8_t gzip, AUG_BYTES void** output, uint64_t* output_length,
                               aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeInflate")
int32_t augpkg_zlib_inflate_v1(AUG_BYTES const void* data, uint64_t data_length, AUG_MINIMUM(0) int64_t limit,
                               AUG_BYTES void** output, uint64_t* output_length,
                               aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeCrc32")
int64_t augpkg_zlib_crc32_v1(AUG_BYTES const void* data, uint64_t data_length) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeAdler32")
int64_t augpkg_zlib_adler32_v1(AUG_BYTES const void* data, uint64_t data_length) AUG_NOEXCEPT;

AUG_EXPORT void augpkg_zlib_free_v1(void* buffer) AUG_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#endif
