// Loans of different things may overlap in time, and read-only parts may be shared.

// --- work.aug
interface Part:
    size() returns int
Item(int weight) implements Part:
    size():
        return weight
Pair(Part label) implements Part:
    mutable List<int> _left = []
    mutable List<int> _right = []
    size():
        return _left.length()
    balance():
        pour(source=_left, target=_right)
        borrow _left:
            _left.append(value=_right.length())
    copy() returns List<int>:
        return [n for n in _left]
    absorb(List<int> items):
        pour(source=items, target=_left)
pour(List<int> source, borrow List<int> target):
    for n in source:
        target.append(value=n)
heavy(List<Part> parts) returns List<Part>:
    List<Part> found = []
    for part in parts:
        borrow found:
            found.append(value=part)
    return found
// --- main.aug
import everything from work
List<List<int>> grid = []
for n in [1, 2]:
    List<int> row = []
    borrow row:
        row.append(value=grid.length())
    borrow grid:
        grid.append(value=row)
a = [1]
b = a
b = [2]
borrow a:
    borrow b:
        inner = a
        pour(source=b, target=inner)
label = Item(weight=1)
one = Pair(label)
two = Pair(label)
count = 0
borrow one:
    one.absorb(items=one.copy())
    count = two.size() + label.size()
later = [a]
