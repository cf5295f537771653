// A type argument is held to its bounds wherever it is written, and `in` and `out` work in one direction only.

// --- bounds.aug
interface Named:
    name() returns string
interface Source<out T>:
    get() returns T
interface Sink<in T>:
    put(T item)
interface Cell<T>:
    get() returns T
interface Shelf<T implements Named>:
    pass
interface Stocked extends Shelf<int>:
// STDERR: bounds.aug:11:27: GENERIC: `int` does not satisfy `Named`, as `T` requires
// STDERR:   related: bounds.aug:9:17: the bound is declared here
    pass
strict<T implements Data>(T value):
    pass
lenient<T implements optional Data>(T value):
    pass
run(Source<Error> source, Sink<IndexError> sink, Cell<IndexError> cell, optional int maybe):
    Source<IndexError> narrower = source
// STDERR: bounds.aug:18:35: TYPE: expected `Source<IndexError>`, found `Source<Error>`
    Sink<Error> wider = sink
// STDERR: bounds.aug:19:25: TYPE: expected `Sink<Error>`, found `Sink<IndexError>`
    Cell<Error> other = cell
// STDERR: bounds.aug:20:25: TYPE: expected `Cell<Error>`, found `Cell<IndexError>`
    lenient(value=maybe)
    strict(value=maybe)
// STDERR: bounds.aug:22:5: GENERIC: `optional int` does not satisfy `Data`, as `T` requires
// STDERR:   related: bounds.aug:13:8: the bound is declared here
