// A tag must be known, and true of its declaration.

// --- parts.aug
/**
 * @param count no such label
// STDERR: parts.aug:2:4: DOC: `check` has no parameter `count`
 * @return nothing
// STDERR: parts.aug:3:4: DOC: `check` returns nothing
 * @exception FileError never
// STDERR: parts.aug:4:4: DOC: `check` cannot throw `FileError`
 * @author Ann
// STDERR: parts.aug:5:4: DOC: unknown tag `@author`
 */
check(List<int> items):
    items[0]
