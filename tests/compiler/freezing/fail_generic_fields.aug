// Generic code cannot make something read-only changeable by putting it in a `mutable` field.

// --- work.aug
record Order(List<int> lines)
interface Slot<T>:
    put(T item) changes self
Cell<T>(mutable T value) implements Slot<T>:
    put(T item):
        value = item
Box<T>(mutable T value) implements Error:
    pass
box<T>(T value):
    return Box(value)
Cursor<T>(mutable T current) implements Error:
    seek(List<T> items) unless IndexError:
        current = items[0]
fill(borrow Slot<List<int>> slot, Order order):
    slot.put(item=order.lines)
change(borrow Cell<List<int>> cell, borrow Cursor<List<int>> cursor):
    cell.value.append(value=1)
// STDERR: work.aug:17:5: MUTABILITY: the field `value` may hold something read-only, so nothing can be changed through it
// STDERR:   related: work.aug:15:19: this is read-only, and may end up there
    cursor.current.append(value=1)
// STDERR: work.aug:18:5: MUTABILITY: the field `current` may hold something read-only, so nothing can be changed through it
// STDERR:   related: work.aug:13:19: this is read-only, and may end up there
frozenLater():
    words = ["a"]
    boxed = box(value=words)
    freeze words as fixed
    borrow boxed:
        boxed.value.append(value="b")
// STDERR: work.aug:24:9: MUTABILITY: the field `value` may hold something read-only, so nothing can be changed through it
// STDERR:   related: work.aug:21:23: this is read-only, and may end up there
