// The methods of `List`. Those that borrow `self` change it.

/** The number of items. */
[ListLength] length<T>(List<T> self) returns int

/** The item at a position. `items[index]` means the same. */
[ListGet] get<T>(List<T> self, int index) returns T unless IndexError

/** The item at a position, or null past either end. */
[ListAt] at<T>(List<T> self, int index) returns optional T

/** The first position of an item that equals `value`. */
indexOf<T>(List<T> self, T value) returns optional int:
    index = 0
    for item in self:
        if item == value:
            return index
        index = index + 1
    return null

/** Whether an item equals `value`. */
contains<T>(List<T> self, T value) returns bool:
    return self.indexOf(value) != null

/** A new list of the items from `start` up to `end`, or to the list's end. */
[ListSlice] slice<T>(List<T> self, int start, optional int end) returns List<T> unless IndexError

/** Adds an item at the end. */
[ListAppend] append<T>(borrow List<T> self, T value)

/** Replaces the item at a position. */
[ListSet] set<T>(borrow List<T> self, int index, T value) unless IndexError

/** Adds an item before a position, which may be the length. */
[ListInsert] insert<T>(borrow List<T> self, int index, T value) unless IndexError

/** Removes the item at a position, and gives it. */
[ListRemoveAt] removeAt<T>(borrow List<T> self, int index) returns T unless IndexError

/** Removes the last item, and gives it; null if there is none. */
[ListPop] pop<T>(borrow List<T> self) returns optional T

/** Removes all items. */
[ListClear] clear<T>(borrow List<T> self)

/** Puts the items in the opposite order. */
[ListReverse] reverse<T>(borrow List<T> self)

// These two take their position on trust, so only the standard library can call them.
[ListItem] _item<T>(List<T> self, int index) returns T
[ListPut] _put<T>(borrow List<T> self, int index, T value)
