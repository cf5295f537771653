// Type arguments, effects and mappings that follow from what is around them.

// --- work.aug
capability Tray<T>:
    put(T item) uses Tray.put
    size() returns int
Bin<T>() implements Tray<T>:
    put(T item):
        pass
    size():
        return 4
interface Clerk<T>:
    file(T item) uses Tray.put
Filer(Tray<int> tray) implements Clerk<int>:
    file(int item):
        tray.put(item)
interface Measure:
    of() returns int
Gauge(Tray<int> tray) implements Measure:
    of():
        return tray.size()
interceptor Sum:
    around(int a, int b) returns int:
        return next(b=a + b)
[Sum(a=side, b=side)]
area(int side):
    return side * side
record Heads()
record Tails()
choice Face from Heads and Tails
constant<T implements Face>(T face) returns Measure:
    return () => match face { when Heads heads { 1 } else { 0 } }
rows<T>(List<List<T>> grid, T blank):
    return grid.length()
// --- main.aug
import everything from work
Filer(tray=Bin<int>()).file(item=1)
print(value=Gauge(tray=Bin<int>()).of() + area(side=3))
// STDOUT: 40
print(value=constant(face=Heads()).of() + rows(grid=[[] for row in [1, 2]], blank=""))
// STDOUT: 3
