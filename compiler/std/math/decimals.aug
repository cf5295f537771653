// Decimal numbers that never round: an answer is exact, or an error.

import everything from integers

/** `coefficient` divided by 10 to the power of `scale`, which is from 0 to 18. 1.5 and 1.50 differ under `==`. */
record Decimal(int coefficient, int scale):
    initialize:
        _checkScale(scale)

/** Reads an optional `-`, digits, and up to 18 decimals, whose number becomes the scale. */
parseDecimal(string text) returns Decimal unless ConversionError:
    if text.length() > 64:
        throw ConversionError()

    parts = text.split(separator=".")
    whole = parts.at(index=0) otherwise ""
    decimals = parts.at(index=1) otherwise ""
    if parts.length() > 2 or whole == "" or whole == "-" or (parts.length() == 2 and not decimals.isDecimal()):
        throw ConversionError()
    return Decimal(coefficient=(whole + decimals).parseInteger(), scale=decimals.length())

/** With exactly `scale` decimals. */
formatDecimal(Decimal value) returns string:
    if value.scale == 0:
        return $"{value.coefficient}"

    // Taking the digits off one by one also works for the smallest integer, which has no positive twin.
    whole = value.coefficient
    decimals = ""
    while decimals.length() < value.scale:
        decimals = $"{_magnitude(value=whole % 10)}{decimals}"
        whole = whole / 10
    if value.coefficient < 0:
        return $"-{-whole}.{decimals}"
    return $"{whole}.{decimals}"

/** The same number at another scale. No digit but zero may be lost. */
rescaleDecimal(Decimal value, int scale) returns Decimal unless ConversionError and ArithmeticError:
    _checkScale(scale)
    if scale >= value.scale:
        return Decimal(coefficient=_timesTens(value=value.coefficient, count=scale - value.scale), scale)
    divisor = _timesTens(value=1, count=value.scale - scale)
    return Decimal(coefficient=_divideExactly(left=value.coefficient, right=divisor), scale)

/** The sum, at the larger scale. */
addDecimals(Decimal left, Decimal right) returns Decimal unless ConversionError and ArithmeticError:
    scale = left.scale.max(other=right.scale)
    first = rescaleDecimal(value=left, scale).coefficient
    second = rescaleDecimal(value=right, scale).coefficient
    return Decimal(coefficient=checkedAdd(left=first, right=second), scale)

/** The difference, at the larger scale. */
subtractDecimals(Decimal left, Decimal right) returns Decimal unless ConversionError and ArithmeticError:
    scale = left.scale.max(other=right.scale)
    first = rescaleDecimal(value=left, scale).coefficient
    second = rescaleDecimal(value=right, scale).coefficient
    return Decimal(coefficient=checkedSubtract(left=first, right=second), scale)

/** The product, at the sum of the scales. */
multiplyDecimals(Decimal left, Decimal right) returns Decimal unless ConversionError and ArithmeticError:
    coefficient = checkedMultiply(left=left.coefficient, right=right.coefficient)
    return Decimal(coefficient, scale=left.scale + right.scale)

/** The quotient, which must be exact at this scale. */
divideDecimals(Decimal left, Decimal right, int scale) returns Decimal unless ConversionError and ArithmeticError:
    _checkScale(scale)
    shift = scale + right.scale - left.scale
    dividend = _timesTens(value=left.coefficient, count=shift)
    divisor = _timesTens(value=right.coefficient, count=-shift)
    return Decimal(coefficient=_divideExactly(left=dividend, right=divisor), scale)

/** -1, 0 or 1, by numeric value. */
compareDecimals(Decimal left, Decimal right) returns int unless ConversionError:
    if left.scale > right.scale:
        return -compareDecimals(left=right, right=left)

    // Scaling up could overflow, so the finer one is cut instead. What it loses decides a tie.
    cut = right.coefficient
    lost = 0
    for place in left.scale.until(end=right.scale):
        lost = lost + cut % 10
        cut = cut / 10
    if left.coefficient == cut:
        return _order(left=0, right=lost)
    return _order(left=left.coefficient, right=cut)

_checkScale(int scale) unless ConversionError:
    if scale < 0 or scale > 18:
        throw ConversionError()

/** A count below 1 leaves the value as it is. */
_timesTens(int value, int count) returns int unless ArithmeticError:
    for place in 0.until(end=count):
        value = checkedMultiply(left=value, right=10)
    return value

_divideExactly(int left, int right) returns int unless ArithmeticError:
    if left % right != 0:
        throw ArithmeticError()
    return checkedDivide(left, right)

_magnitude(int value) returns int:
    return value.max(other=-value)

_order(int left, int right) returns int:
    if left < right:
        return -1
    if left > right:
        return 1
    return 0
