// One layer of a neural network in LibTorch, inputs × weights + bias, and then a mistake in the shapes.

import everything from torch

try:
    own Tensor inputs = matrix(values=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], rows=2, columns=3)
    own Tensor weights = matrix(values=[0.5, -1.0, 0.25, 0.0, -0.5, 2.0], rows=3, columns=2)
    own Tensor bias = matrix(values=[10.0, 20.0], rows=1, columns=2)
    own Tensor product = matmul(left=inputs, right=weights)
    own Tensor outputs = add(left=product, right=bias)

    (rows, columns) = shape(tensor=outputs)
    shown = [$"{value}" for value in values(tensor=outputs)].join(separator=" ")
    print(value=$"{rows} by {columns}: {shown}, which sum to {sum(tensor=outputs)}")

    own Tensor mistake = matmul(left=inputs, right=inputs)
catch TensorError failure:
    print(value=$"refused: {failure.message}")
