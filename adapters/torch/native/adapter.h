// Matrices of doubles in LibTorch, on the CPU.

#ifndef AUGPKG_TORCH_H
#define AUGPKG_TORCH_H

#include "aug_annotations.h"

#ifdef __cplusplus
extern "C" {
#endif

AUG_DEFAULTS(AUG_MODULE("bindings") AUG_ERROR("errors.TensorError") AUG_FREED_BY(augpkg_torch_free_v1));

typedef struct augpkg_torch_tensor augpkg_torch_tensor;
AUG_EXPORT AUG_RELEASES("Tensor")
void augpkg_torch_release_v1(augpkg_torch_tensor* tensor) AUG_NOEXCEPT;

AUG_EXPORT void augpkg_torch_free_v1(double* values) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeCreate")
int32_t augpkg_torch_create_v1(const double* values, uint64_t values_count, AUG_MINIMUM(0) int64_t rows,
                               AUG_MINIMUM(0) int64_t columns, augpkg_torch_tensor** result,
                               aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeAdd")
int32_t augpkg_torch_add_v1(const augpkg_torch_tensor* left, const augpkg_torch_tensor* right,
                            augpkg_torch_tensor** result, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeMatmul")
int32_t augpkg_torch_matmul_v1(const augpkg_torch_tensor* left, const augpkg_torch_tensor* right,
                               augpkg_torch_tensor** result, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeSum")
int32_t augpkg_torch_sum_v1(const augpkg_torch_tensor* tensor, double* sum, aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeValues")
int32_t augpkg_torch_values_v1(const augpkg_torch_tensor* tensor, double** values, uint64_t* values_count,
                               aug_native_error_v1* error) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeRows")
int64_t augpkg_torch_rows_v1(const augpkg_torch_tensor* tensor) AUG_NOEXCEPT;

AUG_EXPORT AUG_NAME("nativeColumns")
int64_t augpkg_torch_columns_v1(const augpkg_torch_tensor* tensor) AUG_NOEXCEPT;

#ifdef __cplusplus
}
#endif

#endif
