// A mistake in names or types hides no ownership mistake in another function, and brings no false one.

// --- work.aug
interface Shape:
    area(int scale) returns int
Square() implements Shape:
    area():
// STDERR: work.aug:4:5: TYPE: `Square.area` does not match `Shape.area`: the number of parameters differs
// STDERR:   related: work.aug:2:5: declared here
        return 1
take(own List<int> items):
    pass
broken() returns List<int>:
    int count = "many"
// STDERR: work.aug:9:17: TYPE: expected `int`, found `string`
    return [count]
unknown(Missing thing):
// STDERR: work.aug:11:9: TYPE: unknown type `Missing`
    return absent()
// STDERR: work.aug:12:12: NAME: unknown function `absent`
relies():
    take(items=broken())
    take(items=unknown(thing=1))
twice(own List<int> items):
    take(items)
    take(items)
// STDERR: work.aug:18:10: OWN: `items` was moved
// STDERR:   related: work.aug:17:10: moved here
prints(own List<int> items):
    take(items)
    print(value=items.length())
// STDERR: work.aug:21:5: EFFECT: `print` can only be used in `main.aug` and tests
// STDERR: work.aug:21:17: OWN: `items` was moved
// STDERR:   related: work.aug:20:10: moved here
// --- main.aug
import everything from work
implement Shape with Circle
// STDERR: main.aug:2:22: TYPE: unknown type `Circle`
resolve Shape to shape
