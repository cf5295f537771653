/** A range has a step of zero, a limit outside 1 to 1,000,000, or more items than its limit. */
error RangeError(string message)

/** The integers from `start`, by `step`, that fall short of `end`. */
range(int end, int start = 0, int step = 1, int limit = 1000000) returns List<int> unless RangeError:
    if step == 0:
        throw RangeError(message="the step is zero")
    if limit < 1 or limit > 1000000:
        throw RangeError(message=$"the limit is {limit}, and not from 1 to 1000000")

    List<int> values = []
    value = start
    while (step > 0 and value < end) or (step < 0 and value > end):
        if values.length() == limit:
            throw RangeError(message=$"the range has more than {limit} items")
        borrow values:
            values.append(value)
        // A step that wraps around has passed every possible end.
        if (value + step > value) != (step > 0):
            break
        value = value + step
    return values
