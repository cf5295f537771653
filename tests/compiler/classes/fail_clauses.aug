// The names in `unless`, `uses` and `changes`.

// --- clauses.aug
import Console from august.io
record Point(int x)
a() unless Point:
// STDERR: clauses.aug:3:12: TYPE: `Point` does not implement `Error`
    pass
b() uses Console.wirte:
// STDERR: clauses.aug:5:18: EFFECT: `Console` has no capability operation `wirte`
    pass
c() uses Console:
// STDERR: clauses.aug:7:10: EFFECT: `uses` names one operation, as in `Console.operation`
    pass
d() uses Printer.write:
// STDERR: clauses.aug:9:10: EFFECT: unknown capability `Printer`
    pass
e(Point point) uses point.x:
// STDERR: clauses.aug:11:27: EFFECT: `Point` has no capability operation `x`
    pass
f() uses C.absent:
// STDERR: clauses.aug:13:12: EFFECT: `absent` is not an `extern C` function that this file can see
    pass
g(borrow List<int> items) changes itmes:
// STDERR: clauses.aug:15:35: EFFECT: `itmes` is not an input of `g`
    pass
