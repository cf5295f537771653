// What is safe here but refused upstream is a warning.

// --- work.aug
interface Rule:
    apply(int n) returns int
interface Fault extends Error { pass }
error Wrapped<E implements Error>(E cause)
record Secret(int _pin)
record Link(optional Link next)
double(int n = 1):
    return n * 2
two():
    return 2
keep<T implements Data>(T data):
    pass
visit(borrow Shared<int> seen):
    pass
relay(own Shared<int> seen) returns own Shared<int>:
    scope:
        job = start visit(seen)
        return seen
// STDERR: work.aug:18:16: BORROW: warning: `seen` is returned while a task holds it; the original August compiler refuses this
launch():
    List<Task<int>> outer = []
    scope:
        List<Task<int>> inner = []
        borrow inner:
            inner.append(value=start two())
        borrow outer:
            outer.append(value=start two())
// STDERR: work.aug:26:32: BORROW: warning: this task leaves its `scope`; the original August compiler refuses this
        return start two()
// STDERR: work.aug:27:16: BORROW: warning: this task leaves its `scope`; the original August compiler refuses this
part(borrow List<List<int>> rows) unless IndexError:
    return rows[0]
// STDERR: work.aug:29:12: BORROW: warning: this returns a part of `rows`, which is only on loan; the original August compiler refuses this
others(borrow int limit):
    parts = "a,b".split(separator=",")
    borrow parts:
        parts.append(value="c")
// STDERR: work.aug:33:9: MUTABILITY: warning: this changes the list that `split` gave; the original August compiler refuses this
    for next in [1]:
// STDERR: work.aug:34:9: NEXT: warning: `next` names a variable here; the original August compiler refuses this
        pass
    try:
        pass
    catch Wrapped<Fault> error:
// STDERR: work.aug:38:5: ERROR_MATCH: warning: `Wrapped<Fault>` is not made only of concrete errors, each directly in a field; the original August compiler refuses this
        pass
    catch Wrapped<FileError> error:
        pass
    Rule named = double
// STDERR: work.aug:42:18: CALLBACK: warning: `double` has a default, and is used as a value; the original August compiler refuses this
    Rule capturing = (int n) => n + limit
// STDERR: work.aug:43:22: CALLBACK: warning: this captures the `borrow` parameter `limit`; the original August compiler refuses this
    Json(value=[Secret(pin=1)])
// STDERR: work.aug:44:5: JSON: warning: this `Json` holds the private field `_pin`; the original August compiler refuses this
    items = [1]
    keep(data=items)
// STDERR: work.aug:46:15: FREEZE: warning: `items` is not frozen, and `data` is bounded by `Data`; the original August compiler refuses this
    keep(data=[1])
