// A call freezes what its callee puts in a record or Json, and may not change an object that has a frozen part.

// --- work.aug
record Parcel<T implements Data>(T contents)
interface Part { pass }
Log() implements Part:
    mutable List<int> lines = []
    add():
        lines.append(value=1)
wrap<T implements Data>(T contents, T spare):
    return Parcel(contents)
encode(Data data):
    return Json(value=data)
relay(List<int> items):
    return encode(data=items)
generic():
    items = [1]
    spare = [1]
    wrap(contents=items, spare)
// STDERR: work.aug:16:19: FREEZE: warning: `items` is not frozen, and `contents` is bounded by `Data`; the original August compiler refuses this
// STDERR: work.aug:16:26: FREEZE: warning: `spare` is not frozen, and `spare` is bounded by `Data`; the original August compiler refuses this
    borrow spare:
        spare.append(value=2)
    borrow items:
// STDERR: work.aug:19:12: BORROW: `items` cannot be borrowed, as it is read-only
// STDERR: work.aug:19:12: MUTABILITY: `items` is read-only, so it cannot be changed
// STDERR:   related: work.aug:16:5: it is frozen here
        pass
relayed():
    items = [1]
    relay(items)
    borrow items:
// STDERR: work.aug:24:12: BORROW: `items` cannot be borrowed, as it is read-only
// STDERR: work.aug:24:12: MUTABILITY: `items` is read-only, so it cannot be changed
// STDERR:   related: work.aug:23:5: it is frozen here
        pass
holder():
    log = Log()
    borrow log:
        log.add()
    freeze log.lines as lines
    borrow log:
        log.add()
// STDERR: work.aug:32:9: MUTABILITY: this call may change a frozen part of `log`
// STDERR:   related: work.aug:30:5: it is frozen here
