// Arithmetic that throws where the operators would wrap around.

/** The exact sum. */
checkedAdd(int left, int right) returns int unless ArithmeticError:
    sum = left + right
    if (sum < left) != (right < 0):
        throw ArithmeticError()
    return sum

/** The exact difference. */
checkedSubtract(int left, int right) returns int unless ArithmeticError:
    difference = left - right
    if (difference > left) != (right < 0):
        throw ArithmeticError()
    return difference

/** The exact product. */
checkedMultiply(int left, int right) returns int unless ArithmeticError:
    product = left * right
    if right != 0 and checkedDivide(left=product, right) != left:
        throw ArithmeticError()
    return product

/** The quotient, rounded towards zero. */
checkedDivide(int left, int right) returns int unless ArithmeticError:
    if right == -1:
        return checkedNegate(value=left)
    return left / right

/** The value with the other sign. */
checkedNegate(int value) returns int unless ArithmeticError:
    return checkedSubtract(left=0, right=value)

/** The value without its sign. */
checkedAbs(int value) returns int unless ArithmeticError:
    if value < 0:
        return checkedNegate(value)
    return value

/** The sum, added in order. Every running total must fit. */
checkedSum(List<int> values) returns int unless ArithmeticError:
    total = 0
    for value in values:
        total = checkedAdd(left=total, right=value)
    return total
