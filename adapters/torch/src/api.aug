import everything from bindings
import TensorError from errors

/** A matrix of 64-bit floats on the CPU, filled row by row. */
matrix(List<float> values, int rows, int columns) returns own Tensor unless TensorError:
    unsafe:
        return nativeCreate(values, rows, columns)

/** The sum, element by element. A single row or column is repeated to fit the other side. */
add(Tensor left, Tensor right) returns own Tensor unless TensorError:
    unsafe:
        return nativeAdd(left, right)

/** The matrix product. */
matmul(Tensor left, Tensor right) returns own Tensor unless TensorError:
    unsafe:
        return nativeMatmul(left, right)

/** The sum of all elements. */
sum(Tensor tensor) returns float unless TensorError:
    unsafe:
        return nativeSum(tensor)

/** The elements, row by row. */
values(Tensor tensor) returns List<float> unless TensorError:
    unsafe:
        return nativeValues(tensor)

/** The numbers of rows and of columns. */
shape(Tensor tensor) returns Tuple<int, int>:
    unsafe:
        return (nativeRows(tensor), nativeColumns(tensor))

_show(Tensor tensor) returns string unless TensorError:
    return [$"{value}" for value in values(tensor)].join(separator=" ")

test matmul:
    when "there are two matrices":
        own Tensor wide = matrix(values=[1.0, 2.0, 3.0, 4.0, 5.0, 6.0], rows=2, columns=3)
        own Tensor tall = matrix(values=[7.0, 8.0, 9.0, 10.0, 11.0, 12.0], rows=3, columns=2)
        it "multiplies, adds and sums them":
            own Tensor product = matmul(left=wide, right=tall)
            assert(shape(tensor=product) == (2, 2))
            assertEqual(actual=_show(tensor=product), expected="58 64 139 154")
            own Tensor doubled = add(left=product, right=product)
            assertEqual(actual=sum(tensor=doubled), expected=830.0)
        it "refuses shapes that do not fit":
            try:
                own Tensor product = matmul(left=wide, right=wide)
                assert(false)
            catch TensorError failure:
                assertEqual(actual=failure.message, expected="mat1 and mat2 shapes cannot be multiplied (2x3 and 2x3)")
