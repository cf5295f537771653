// Selecting, converting and folding lists. No input is changed, and every list that is returned is new.

/** Decides whether an item is wanted. */
interface Predicate<in T implements optional Data>:
    accepts(T value) returns bool

/** Makes one value from another. */
interface Transformation<in T implements optional Data, out U implements optional Data>:
    apply(T value) returns U

/** Adds an item to a running total. */
interface Aggregator<in T implements optional Data, U implements optional Data>:
    combine(U total, T value) returns U

/** Orders two items: a negative result puts `left` first, and zero keeps their order. */
interface Comparator<in T implements optional Data>:
    compare(T left, T right) returns int

/** The items that the predicate accepts, in order. */
filter<T implements optional Data>(List<T> values, Predicate<T> predicate) returns List<T>:
    return [value for value in values if predicate.accepts(value)]

/** The items that the predicate does not accept, in order. */
remove<T implements optional Data>(List<T> values, Predicate<T> predicate) returns List<T>:
    return [value for value in values if not predicate.accepts(value)]

/** The first item that the predicate accepts, or null. */
find<T implements optional Data>(List<T> values, Predicate<T> predicate) returns optional T:
    for value in values:
        if predicate.accepts(value):
            return value
    return null

/** What the transformation makes of each item, in order. */
transform<T implements optional Data, U implements optional Data>(
    List<T> values, Transformation<T, U> transformation
) returns List<U>:
    return [transformation.apply(value) for value in values]

/** Folds the items from the left, starting with `initial`. */
aggregate<T implements optional Data, U implements optional Data>(
    List<T> values, Aggregator<T, U> aggregator, U initial
) returns U:
    total = initial
    for value in values:
        total = aggregator.combine(total, value)
    return total

/** A list of `length` items, each of them `value`. */
filled<T implements optional Data>(int length, T value) returns List<T> unless ConversionError:
    return _repeat(items=[value], times=length)

[ListRepeat] _repeat<T>(List<T> items, int times) returns List<T> unless ConversionError
