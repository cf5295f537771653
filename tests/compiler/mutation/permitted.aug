// Owned and borrowed names may be changed, and so may the mutable fields below them.

// --- work.aug
interface Shelf:
    add(Point point) changes self
record Point(int x)
Rack(mutable List<Point> points, mutable Point last) implements Shelf:
    List<int> _marks = []
    initialize:
        _marks.append(value=1)
    add(Point point):
        points.append(value=point)
        last = point
        borrow points:
            points.append(value=last)
Cell<T>(mutable T value) implements Error:
    set(T other):
        value = other
fill(borrow List<int> items):
    items.append(value=items.length())
    alias = items
    alias.append(value=2)
copy(List<int> items) returns List<int>:
    return [item for item in items]
// --- main.aug
import everything from work
rack = Rack(points=[], last=Point(x=0))
borrow rack:
    rack.add(point=rack.last)
    rack.points.append(value=Point(x=1))
    rack.last = Point(x=2)
own List<int> owned = [1]
fill(items=owned)
fill(items=[1])
copied = copy(items=[1])
borrow copied:
    fill(items=copied)
words = "a b".split(separator=" ")
borrow words:
    for word in words:
        words.append(value=word)
// STDERR: main.aug:16:9: MUTABILITY: warning: this changes the list that `split` gave; the original August compiler refuses this
