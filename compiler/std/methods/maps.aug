// The methods of `Map`, whose entries stay in the order in which their keys were added.

/** The number of entries. */
[TableLength] length<K, V>(Map<K, V> self) returns int

/** Whether it has this key. */
[TableContains] contains<K, V>(Map<K, V> self, K key) returns bool

/** The value of a key, or null. `map[key]` means the same. */
[MapGet] get<K, V>(Map<K, V> self, K key) returns optional V

/** A new list of the keys. */
[MapKeys] keys<K, V>(Map<K, V> self) returns List<K>

/** A new list of the values. */
[MapValues] values<K, V>(Map<K, V> self) returns List<V>

/** A new list of each key with its value. */
entries<K, V>(Map<K, V> self) returns List<Tuple<K, V>>:
    return [entry for entry in self]

/** Gives a key a value. A key that was there keeps its place. */
[MapSet] set<K, V>(borrow Map<K, V> self, K key, V value)

/** Removes a key, and gives its value; null if it was not there. */
[MapTake] take<K, V>(borrow Map<K, V> self, K key) returns optional V
