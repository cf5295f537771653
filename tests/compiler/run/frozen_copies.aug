// A record never changes: data that may have another name out of sight is copied as it is frozen.

// --- work.aug
record Snapshot<T implements Data>(T value)
record Row(List<int> cells)
interface Keeper:
    keep<T implements Data>(T value) returns Snapshot<T>
Plain() implements Keeper:
    keep<T implements Data>(T value) returns Snapshot<T>:
        return Snapshot(value)
Holder<T implements Data>(T value) implements Error:
    snapshot():
        return Snapshot(value)
first<T implements Data>(List<T> items) unless IndexError:
    return Snapshot(value=items[0])
encode(List<Data> items):
    return [Json(value=item) for item in items]
Log() implements Error:
    mutable List<int> _lines = [1]
    lines():
        return _lines
    add():
        _lines.append(value=2)
    adopt():
        lines = [1]
        _lines = lines
        freeze lines as fixed
        return Row(cells=fixed)
put(borrow List<List<int>> rows, List<int> row):
    rows.append(value=row)
wrap<T implements Data>(T value):
    return Snapshot(value)
// --- main.aug
import everything from work
try:
    items = [1]
    Keeper keeper = Plain()
    byInterface = keeper.keep(value=items)
    byField = Holder(value=items).snapshot()
    byElement = first(items=[items])
    byTuple = keeper.keep(value=(items, {"a": items}))
    List<Data> all = [items]
    json = encode(items=all)
    List<List<int>> rows = []
    borrow rows:
        put(rows, row=items)
    freeze rows as table
    row = Row(cells=rows[0])
    borrow items:
        items.append(value=2)
    print(value=$"{byInterface.value.length()} {byField.value.length()} {byElement.value.length()}")
    // STDOUT: 1 1 1
    print(value=$"{byTuple.value[0].length()} {json[0].stringify()} {table[0].length()} {row.cells.length()}")
    // STDOUT: 1 [1] 1 1

    own Log log = Log()
    freeze log.lines() as lines
    log.add()
    adopted = log.adopt()
    log.add()
    print(value=$"{lines.length()} {adopted.cells.length()} {log.lines().length()}")
    // STDOUT: 1 1 2

    cells = [1]
    freeze cells as same
    print(value=same == cells and wrap(value=same).value == same)
    // STDOUT: true
catch Error error:
    print(value="failed")
