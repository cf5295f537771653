// What is read-only stays so under any name: it cannot be changed, borrowed or put in a `mutable` field.

// --- work.aug
interface Holder:
    pass
record Point(int x)
Box(List<int> fixed, mutable List<int> loose, int size) implements Holder:
    grow():
        fixed.append(value=1)
// STDERR: work.aug:6:9: MUTABILITY: `fixed` is read-only, so it cannot be changed
// STDERR:   related: work.aug:4:15: a field without `mutable` is read-only
        size = 2
// STDERR: work.aug:7:9: MUTABILITY: the field `size` is not `mutable`
// STDERR:   related: work.aug:4:51: declared here
    keep(List<int> items):
        loose = items
// STDERR: work.aug:9:17: MUTABILITY: `items` is read-only, so it cannot be stored in the `mutable` field `loose`
// STDERR:   related: work.aug:8:20: a managed parameter is read-only
same(List<int> items) returns List<int>:
    return items
parameter(List<int> items, Box box):
    items.append(value=1)
// STDERR: work.aug:13:5: BORROW: `items` is changed here, but is neither owned nor borrowed
// STDERR: work.aug:13:5: MUTABILITY: `items` is read-only, so it cannot be changed
// STDERR:   related: work.aug:12:21: a managed parameter is read-only
    borrow box:
// STDERR: work.aug:14:12: BORROW: `box` cannot be borrowed, as it is read-only
// STDERR: work.aug:14:12: MUTABILITY: `box` is read-only, so it cannot be changed
// STDERR:   related: work.aug:12:32: a managed parameter is read-only
        pass
    alias = box.loose
    borrow alias:
// STDERR: work.aug:17:12: BORROW: `alias` cannot be borrowed, as it is read-only
// STDERR: work.aug:17:12: MUTABILITY: `alias` is read-only, so it cannot be changed
// STDERR:   related: work.aug:12:32: a managed parameter is read-only
        pass
    Box(fixed=items, loose=items, size=0)
// STDERR: work.aug:19:28: MUTABILITY: `items` is read-only, so it cannot be stored in the `mutable` field `loose`
// STDERR:   related: work.aug:12:21: a managed parameter is read-only
elements(borrow List<List<int>> rows):
    rows[0].append(value=1)
// STDERR: work.aug:21:5: MUTABILITY: this value is read-only, so it cannot be changed
// STDERR:   related: work.aug:21:5: what is read from a collection is read-only
    for row in rows:
        row.append(value=1)
// STDERR: work.aug:23:9: BORROW: `row` is changed here, but is neither owned nor borrowed
// STDERR: work.aug:23:9: MUTABILITY: `row` is read-only, so it cannot be changed
// STDERR:   related: work.aug:22:9: a name bound by a pattern, loop or arm is read-only
result():
    same(items=[1]).append(value=2)
// STDERR: work.aug:25:5: MUTABILITY: the result of `same` is read-only, so it cannot be changed
// STDERR:   related: work.aug:25:5: this result is neither fresh nor owned
patterns(own Point point):
    (a, b) = (1, 2)
    a = 3
// STDERR: work.aug:28:5: MUTABILITY: `a` is read-only, so it cannot be assigned
// STDERR:   related: work.aug:27:6: a name bound by a pattern, loop or arm is read-only
    point.x = 1
// STDERR: work.aug:29:5: MUTABILITY: the field `x` is not `mutable`
// STDERR:   related: work.aug:3:18: declared here
merged(List<int> given, bool mine):
    items = [1]
    if not mine:
        items = given
    borrow items:
// STDERR: work.aug:34:12: BORROW: `items` cannot be borrowed, as it is read-only
// STDERR: work.aug:34:12: MUTABILITY: `items` is read-only, so it cannot be changed
// STDERR:   related: work.aug:30:18: a managed parameter is read-only
        pass
