// A stable merge sort. Short runs are sorted by insertion, and then merged in pairs from one list into another:
//
//   [2 5] [1 4] [0 3] [6]  ->  [1 2 4 5] [0 3 6]  ->  [0 1 2 3 4 5 6]
//
// Every position follows from the lengths alone, so an inconsistent comparator still yields a permutation.

import Comparator and Transformation and transform from operations

/** Ascending integers. */
IntegerOrder() implements Comparator<int>:
    compare(int left, int right):
        if left < right:
            return -1
        if left > right:
            return 1
        return 0

/** Ascending floats, with NaN last. */
FloatOrder() implements Comparator<float>:
    compare(float left, float right):
        if left < right or (left == left and right != right):
            return -1
        if left > right or (left != left and right == right):
            return 1
        return 0

/** Text in the order of its bytes. */
TextOrder() implements Comparator<string>:
    compare(string left, string right):
        return left.compare(other=right)

/** Bytes in dictionary order. */
BytesOrder() implements Comparator<Bytes>:
    compare(Bytes left, Bytes right):
        return left.compare(other=right)

/** The items in the comparator's order. Equal ones keep theirs. */
sort<T implements optional Data>(List<T> values, Comparator<T> comparator) returns List<T> unless IndexError:
    return _sorted(values, comparator)

/** The integers, ascending. */
sortIntegers(List<int> values) returns List<int> unless IndexError:
    return _sorted(values, comparator=IntegerOrder())

/** The texts in the order of their bytes. */
sortText(List<string> values) returns List<string> unless IndexError:
    return _sorted(values, comparator=TextOrder())

/** The items in the order of their keys, each of which is worked out once. Items with equal keys keep their order. */
sortBy<T implements optional Data, K implements optional Data>(
    List<T> values, Transformation<T, K> key, Comparator<K> comparator, bool descending = false
) returns List<T>:
    order = _KeyOrder<K>(keys=transform(values, transformation=key), comparator, descending)
    positions = _sorted(values=0.until(end=values.length()), comparator=order)
    return [values._item(index) for index in positions]

/** Orders positions by the keys that stand there. */
_KeyOrder<K implements optional Data>(List<K> keys, Comparator<K> comparator, bool descending) implements Comparator<int>:
    compare(int left, int right):
        if descending:
            return comparator.compare(left=keys._item(index=right), right=keys._item(index=left))
        return comparator.compare(left=keys._item(index=left), right=keys._item(index=right))

_sorted<T implements optional Data, O implements Comparator<T>>(List<T> values, O comparator) returns List<T>:
    items = [value for value in values]
    spare = [value for value in values]
    borrow items:
        borrow spare:
            // Each round merges there and back, so the result always ends up in `items`.
            width = 8
            _sortRuns(items, width, comparator)
            while width < items.length():
                _mergeRuns(source=items, target=spare, width, comparator)
                _mergeRuns(source=spare, target=items, width=width * 2, comparator)
                width = width * 4
    return items

_sortRuns<T implements optional Data, O implements Comparator<T>>(borrow List<T> items, int width, O comparator):
    first = 0
    for index in 1.until(end=items.length()):
        if index == first + width:
            first = index
        value = items._item(index)
        hole = index
        while hole > first and comparator.compare(left=value, right=items._item(index=hole - 1)) < 0:
            items._put(index=hole, value=items._item(index=hole - 1))
            hole = hole - 1
        items._put(index=hole, value)

_mergeRuns<T implements optional Data, O implements Comparator<T>>(
    borrow List<T> source, borrow List<T> target, int width, O comparator
):
    count = source.length()
    index = 0
    while index < count:
        left = index
        middle = count.min(other=left + width)
        right = middle
        end = count.min(other=middle + width)

        // A tie goes to the left run, which keeps the sort stable.
        while left < middle and right < end:
            first = source._item(index=left)
            second = source._item(index=right)
            if comparator.compare(left=second, right=first) < 0:
                target._put(index, value=second)
                right = right + 1
            else:
                target._put(index, value=first)
                left = left + 1
            index = index + 1

        // One run is left over.
        if left == middle:
            left = right
        while index < end:
            target._put(index, value=source._item(index=left))
            left = left + 1
            index = index + 1
