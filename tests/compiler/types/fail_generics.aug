// --- main.aug
import everything from generics
pair(left=1, right="two")
// STDERR: main.aug:2:1: GENERIC: `T` of `pair` would have to be both `int` and `string`
// STDERR: main.aug:2:20: TYPE: expected `int`, found `string`
make()
// STDERR: main.aug:3:1: GENERIC: nothing here says what `T` of `make` is
pair<int, int>(left=1, right=2)
// STDERR: main.aug:4:6: GENERIC: `pair` takes 1 type argument, but has 2
named(thing=1)
// STDERR: main.aug:5:1: GENERIC: `int` does not satisfy `Named`, as `T` requires
// STDERR:   related: generics.aug:8:7: the bound is declared here
pair(left=[], right=[])
// STDERR: main.aug:6:1: GENERIC: nothing here says what `T` of `pair` is
Keeper<Error> keeper = null
// STDERR: main.aug:7:1: GENERIC: `Error` does not satisfy `Data`, as `T` requires
// STDERR:   related: generics.aug:3:15: the bound is declared here
// STDERR: main.aug:7:24: TYPE: expected `Keeper<Error>`, found `null`
// --- generics.aug
interface Named:
    name() returns string
record Keeper<T implements Data>(T item)
pair<T>(T left, T right):
    pass
make<T>():
    pass
named<T implements Named>(T thing):
    thing.size()
// STDERR: generics.aug:9:11: TYPE: `T` has no member `size`
    int n = thing
// STDERR: generics.aug:10:13: TYPE: expected `int`, found `T`
twice<T, T>():
// STDERR: generics.aug:11:10: GENERIC: the type parameter `T` is declared twice
    pass
bounded<T implements int>():
// STDERR: generics.aug:13:22: GENERIC: `int` cannot be a bound
    pass
varying<out T>():
// STDERR: generics.aug:15:13: GENERIC: only an interface's type parameter can be `in` or `out`
    pass
interface Wrong<out T, in U>:
    put(T item)
// STDERR: generics.aug:18:11: GENERIC: `T` is `out`, so it can appear only in results and errors
// STDERR:   related: generics.aug:17:21: declared here
    take() returns U
// STDERR: generics.aug:19:5: GENERIC: `U` is `in`, so it can appear only in inputs
// STDERR:   related: generics.aug:17:27: declared here
    all() returns List<T>
// STDERR: generics.aug:20:5: GENERIC: `T` is `out`, so it can appear only in results and errors
// STDERR:   related: generics.aug:17:21: declared here
