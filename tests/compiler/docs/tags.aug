// Tags may name what is inferred, and an `@` within a line is just text.

// --- parts.aug
/**
 * Picks an item; ask ann@example.org why.
 * @param items where to look
 * @returns the first
 * @throws IndexError if there is none
 * @see Size
 * @deprecated
 */
first(List<int> items):
    return items[0]
/** @param metres how long */
record Size(int metres)
