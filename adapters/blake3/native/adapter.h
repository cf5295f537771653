// BLAKE3, at once or in pieces. The bodies are in src/lib.rs.

#ifndef AUGPKG_BLAKE3_H
#define AUGPKG_BLAKE3_H

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.HashError") AUG_FREED_BY(augpkg_blake3_free_v1) AUG_WORKER_SAFE);

typedef struct augpkg_blake3_hasher augpkg_blake3_hasher;
AUG_EXPORT AUG_RELEASES("Hasher")
void augpkg_blake3_release_v1(augpkg_blake3_hasher* hasher) AUG_NOEXCEPT;

AUG_EXPORT void augpkg_blake3_free_v1(void* buffer, uint64_t length) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeHash")
int32_t augpkg_blake3_hash_v1(AUG_BYTES const void* data, uint64_t data_length, AUG_BYTES void** digest,
                              uint64_t* digest_length, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeNew")
int32_t augpkg_blake3_new_v1(augpkg_blake3_hasher** result, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeNewKeyed")
int32_t augpkg_blake3_new_keyed_v1(AUG_BYTES const void* key, uint64_t key_length, augpkg_blake3_hasher** result,
                                   aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeUpdate")
int32_t augpkg_blake3_update_v1(AUG_BORROW augpkg_blake3_hasher* hasher, AUG_BYTES const void* data,
                                uint64_t data_length, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeDigest")
int32_t augpkg_blake3_digest_v1(const augpkg_blake3_hasher* hasher, AUG_RANGE(0, 1 << 20) int64_t length,
                                AUG_BYTES void** digest, uint64_t* digest_length,
                                aug_native_error_v1* error) AUG_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#endif
