// The methods of `Set`, whose items stay in the order in which they were added.

/** The number of items. */
[TableLength] length<T>(Set<T> self) returns int

/** Whether it has an item that equals `value`. */
[TableContains] contains<T>(Set<T> self, T value) returns bool

/** A new list of the items. */
[MapKeys] items<T>(Set<T> self) returns List<T>

/** Adds an item, unless an equal one is there. */
[SetAdd] add<T>(borrow Set<T> self, T value)

/** Removes the item that equals `value`, and says whether there was one. */
[SetRemove] remove<T>(borrow Set<T> self, T value) returns bool
