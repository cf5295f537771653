// Two types of one name are told apart, wherever they meet.

// --- old.aug
record Span(int size)
interface Shape { pass }
Dot() implements Shape { pass }
spans():
    return [Span(size=1)]
// --- main.aug
import spans and Dot from old
import Span and Shape from new
List<Span> all = spans()
// STDERR: main.aug:3:18: TYPE: expected `List<Span>`, found `List<Span>`: one `Span` is from `new.aug`, the other from `old.aug`
Shape shape = Dot()
// STDERR: main.aug:4:15: TYPE: expected `Shape`, found `Dot`: one `Shape` is from `new.aug`, the other from `old.aug`
same = spans().at(index=0) == Span(size=1)
// STDERR: main.aug:5:8: TYPE: `optional Span` cannot be compared with `Span`: one `Span` is from `old.aug`, the other from `new.aug`
// --- new.aug
record Span(int size)
interface Shape { pass }
