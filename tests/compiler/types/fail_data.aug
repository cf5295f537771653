// Records, choices, `freeze` and `Json` take only data.

// --- main.aug
import everything from data
a = Point(x=1) with (y=2)
// STDERR: main.aug:2:22: RECORD: `Point` has no parameter `y`
// STDERR:   related: data.aug:1:8: `Point` is declared here
b = [1] with (x=1)
// STDERR: main.aug:3:5: RECORD: `with` copies a record, which `List<int>` is not
c = Shape()
// STDERR: main.aug:4:5: CHOICE: the choice `Shape` has no constructor
freeze IndexError() as d
// STDERR: main.aug:5:8: FREEZE: `IndexError` is not data, so it cannot be frozen
e = Json(value=IndexError())
// STDERR: main.aug:6:16: JSON: `Json` holds only data, which `IndexError` is not
f = Json(value=1).decode()
// STDERR: main.aug:7:19: JSON: `decode` needs the type to make, as in `decode<Point>()`
g = Json(value=1).decode<Map<int, int>>()
// STDERR: main.aug:8:26: JSON: JSON cannot be decoded to `Map<int, int>`
Shape shape = Point(x=1)
h = shape.x
// STDERR: main.aug:10:11: TYPE: `Shape` has no member `x`
// --- data.aug
record Point(int x)
record Line(int length)
record Loose<T>(T item)
// STDERR: data.aug:3:17: RECORD: a record holds only data, which `T` is not
record Changing(mutable int count)
// STDERR: data.aug:4:17: RECORD: a record's field cannot be `mutable`, `own`, `borrow` or `resolve`
record Holding(Error problem)
// STDERR: data.aug:5:16: RECORD: a record holds only data, which `Error` is not
record Clamped(int level):
    initialize:
        level = 0
// STDERR: data.aug:8:9: RECORD: a record's `initialize` may check its fields, but not assign them
choice Shape from Point and Line
choice Lonely from Point
// STDERR: data.aug:10:8: CHOICE: a choice needs at least two records
choice Twice from Point and Point
// STDERR: data.aug:11:29: CHOICE: `Point` is listed twice
choice Scalar from Point and int
// STDERR: data.aug:12:30: CHOICE: `int` is not a record without type parameters
Square() implements Shape:
// STDERR: data.aug:13:21: CHOICE: the choice `Shape` cannot be implemented
    pass
