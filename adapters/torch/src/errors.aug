/** An operation that LibTorch refuses, such as one on shapes that do not fit. */
error TensorError(int code, string message)
