// Written by `august-pkg package build` from native/adapter.h.

import TensorError from errors

extern C resource Tensor
extern C nativeCreate(List<float> values, int rows, int columns) returns own Tensor unless TensorError
extern C nativeAdd(Tensor left, Tensor right) returns own Tensor unless TensorError
extern C nativeMatmul(Tensor left, Tensor right) returns own Tensor unless TensorError
extern C nativeSum(Tensor tensor) returns float unless TensorError
extern C nativeValues(Tensor tensor) returns List<float> unless TensorError
extern C nativeRows(Tensor tensor) returns int
extern C nativeColumns(Tensor tensor) returns int
