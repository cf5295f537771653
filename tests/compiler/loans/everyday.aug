// Common shapes of mutable code, none of which is a conflict.

// --- work.aug
import Console from august.io
interface Node:
    next() returns optional Node
interface Listener:
    hear(string text)
interface Queue<T>:
    push(T item) changes self
    pop() returns optional T changes self
Link(optional Node rest) implements Node:
    next():
        return rest
length(Node first) returns int:
    count = 0
    optional Node node = first
    while node != null:
        count = count + 1
        node = node.next()
    return count
build(int n) returns optional Node:
    optional Node head = null
    while n > 0:
        head = Link(rest=head)
        n = n - 1
    return head
Fifo<T>() implements Queue<T>:
    mutable Map<int, T> _items = {}
    mutable int _head = 0
    push(T item):
        _items.set(key=_head + _items.length(), value=item)
    pop():
        item = _items.take(key=_head)
        _head = _head + 1
        return item
    rotate():
        item = self.pop()
        if item != null:
            _items.set(key=_head + _items.length(), value=item)
Hub(resolve Console console) implements Error:
    mutable List<Listener> _listeners = []
    mutable List<string> _front = []
    mutable List<string> _back = []
    join(Listener listener):
        _listeners.append(value=listener)
    flip():
        old = _front
        _front = _back
        _back = old
        for listener in _listeners:
            for text in _front:
                listener.hear(text)
        self._clear()
        say(text="flipped")
    _clear():
        _back = []
say(resolve Console console, string text):
    console.write(value=text)
group(List<string> words) returns Map<int, List<string>>:
    Map<int, List<string>> groups = {}
    for word in words:
        grown = [other for other in groups.get(key=word.length()) otherwise []]
        borrow grown:
            grown.append(value=word)
        borrow groups:
            groups.set(key=word.length(), value=grown)
    return groups
levels(int n) returns List<int>:
    row = [1]
    while row.length() < n:
        List<int> longer = []
        borrow longer:
            for cell in row:
                longer.append(value=cell)
            longer.append(value=row.length())
        row = longer
    return row
// --- main.aug
import everything from work
import Console and SystemConsole from august.io
implement Console with SystemConsole
own Queue<Node> queue = Fifo<Node>()
queue.push(item=Link())
first = queue.pop()
if first != null:
    print(value=length(first))
hub = Hub()
borrow hub:
    hub.flip()
    say(text="done")
own List<int> row = levels(n=3)
