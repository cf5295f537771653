// A generic field may hold what is read-only, or be changed through, as long as the two do not meet.

// --- work.aug
record Order(List<int> lines)
interface Slot<T>:
    put(T item) changes self
Cell<T>(mutable T value) implements Slot<T>:
    put(T item):
        value = item
read(borrow Cell<List<int>> cell, Order order):
    cell.put(item=order.lines)
    return cell.value.length()
change(borrow Cell<List<string>> cell):
    words = ["a"]
    cell.put(item=words)
    cell.value.append(value="b")
