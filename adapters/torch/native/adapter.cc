#include "adapter.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/tensor.h>

#include "aug_native.hpp"

/// Always a contiguous matrix of doubles on the CPU.
struct augpkg_torch_tensor {
  at::Tensor matrix;
};

namespace {

constexpr int32_t kRefused = 1;

/// LibTorch's `what()` includes a backtrace, which is no use to an August program.
template <typename Body>
int32_t GuardTorch(aug_native_error_v1* error, Body body) noexcept {
  return aug::Guard(error, [&] {
    try {
      body();
    } catch (const c10::Error& failure) {
      throw aug::Error(kRefused, failure.what_without_backtrace());
    }
  });
}

augpkg_torch_tensor* Adopt(const at::Tensor& matrix) {
  return new augpkg_torch_tensor{matrix.contiguous()};
}

}  // namespace

int32_t augpkg_torch_create_v1(const double* values, uint64_t values_count, int64_t rows, int64_t columns,
                               augpkg_torch_tensor** result, aug_native_error_v1* error) noexcept {
  return GuardTorch(error, [&] {
    *result = Adopt(at::tensor(at::ArrayRef(values, values_count), at::kDouble).reshape({rows, columns}));
  });
}

int32_t augpkg_torch_add_v1(const augpkg_torch_tensor* left, const augpkg_torch_tensor* right,
                            augpkg_torch_tensor** result, aug_native_error_v1* error) noexcept {
  return GuardTorch(error, [&] { *result = Adopt(left->matrix.add(right->matrix)); });
}

int32_t augpkg_torch_matmul_v1(const augpkg_torch_tensor* left, const augpkg_torch_tensor* right,
                               augpkg_torch_tensor** result, aug_native_error_v1* error) noexcept {
  return GuardTorch(error, [&] { *result = Adopt(left->matrix.matmul(right->matrix)); });
}

int32_t augpkg_torch_sum_v1(const augpkg_torch_tensor* tensor, double* sum, aug_native_error_v1* error) noexcept {
  return GuardTorch(error, [&] { *sum = tensor->matrix.sum().item<double>(); });
}

int32_t augpkg_torch_values_v1(const augpkg_torch_tensor* tensor, double** values, uint64_t* values_count,
                               aug_native_error_v1* error) noexcept {
  return GuardTorch(error, [&] {
    aug::ReturnCopy(tensor->matrix.const_data_ptr<double>(), tensor->matrix.numel(), values, values_count);
  });
}

int64_t augpkg_torch_rows_v1(const augpkg_torch_tensor* tensor) noexcept {
  return tensor->matrix.sizes()[0];
}

int64_t augpkg_torch_columns_v1(const augpkg_torch_tensor* tensor) noexcept {
  return tensor->matrix.sizes()[1];
}

void augpkg_torch_release_v1(augpkg_torch_tensor* tensor) noexcept {
  delete tensor;
}

void augpkg_torch_free_v1(double* values) noexcept {
  std::free(values);
}
