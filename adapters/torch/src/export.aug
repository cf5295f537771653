export TensorError from errors
export Tensor from bindings
export matrix from api
export add from api
export matmul from api
export sum from api
export values from api
export shape from api
