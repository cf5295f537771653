// --- main.aug
import a, b from things
// STDERR: main.aug:1:9: PARSE: imported names are joined by `and`
try:
// STDERR: main.aug:2:1: PARSE: this `try` has neither a `catch` nor an `always`
    pass
x = (1, 2
y = 3
// STDERR: main.aug:5:1: PARSE: expected `,` or `)`, found `y`
// --- things.aug
outer():
    inner():
// STDERR: things.aug:2:5: PARSE: declarations and imports do not nest
        pass
    implement Clock with SystemClock
// STDERR: things.aug:4:5: DI: wiring cannot stand inside a block
twice() returns int returns int:
// STDERR: things.aug:5:21: PARSE: `returns` is written twice
    return 1
Late() implements Error:
    run():
        pass
    initialize:
// STDERR: things.aug:10:5: PARSE: a type has at most one `initialize`, ahead of its methods
        pass
interface Holder:
    int count = 0
// STDERR: things.aug:13:5: PARSE: only a class has fields in its body
record Point(int x):
    norm():
// STDERR: things.aug:15:5: RECORD: a record's body may hold only `initialize`
        return x
record Marked(int x) implements Error
// STDERR: things.aug:17:22: RECORD: a record implements no interface
nested(optional optional int x):
// STDERR: things.aug:18:17: TYPE: `optional` does not nest
    pass
unclosed() {
// STDERR: things.aug:20:12: PARSE: this `{` is never closed
