// Effects are inferred through calls, named by capability rather than by variable, and inherited from operations.

// --- work.aug
import Console from august.io
extern C abs(c_int n) returns c_int
capability Queue<T>:
    put(T item) uses Queue.put
interface Log:
    note(resolve Console console, string text) uses Console.write
    clear(borrow List<int> into) changes self and into
Quiet() implements Queue<int>:
    put(int item):
        pass
Loud() implements Log:
    mutable List<int> _lines = []
    note(resolve Console console, string text):
        ping(n=2)
    clear(borrow List<int> into):
        into.append(value=_lines.length())
        self._reset()
    _reset():
        _lines = []
ping(resolve Console screen, int n) returns void:
    screen.write(value=n)
    pong(n)
pong(resolve Console console, int n) returns void:
    if n > 0:
        ping(n=n - 1)
offer<T>(Queue<T> queue, T item):
    queue.put(item)
fill(Queue<int> one, Queue<int> other) uses one.put:
    offer(queue=other, item=1)
size(c_int n) returns c_int uses C.abs:
    unsafe:
        return abs(n)
local(borrow List<int> read, borrow List<int> written) changes written:
    own List<int> scratch = [read.length()]
    scratch.append(value=1)
    written.append(value=2)
