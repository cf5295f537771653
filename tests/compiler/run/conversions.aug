// A value changes its representation where it enters a wider slot, also inside optionals and tuples.

// --- main.aug
import half and show and same from wide
optional int some_int = 3
optional int no_int = null
print(value=half(x=some_int))
// STDOUT: 1.5
print(value=half(x=no_int))
// STDOUT: null
print(value=half(x=5))
// STDOUT: 2.5
Tuple<float, optional int> widened = (1, 2)
narrow = (7, 8)
widened = narrow
print(value=widened[0] / 2)
// STDOUT: 3.5
print(value=widened[1])
// STDOUT: 8
print(value=show(d=4611686018427387904))
// STDOUT: 4611686018427387904
print(value=show(d=true))
// STDOUT: true
print(value=same(a=(1, "x"), b=(1.0, "x")))
// STDOUT: true
print(value=no_int otherwise some_int otherwise 0)
// STDOUT: 3
print(value=some_int == 3)
// STDOUT: true

// --- wide.aug
half(optional float x) returns optional float:
    if x == null:
        return null
    return x / 2

show(Data d) returns Data:
    return d

same(Data a, Data b):
    return a == b
