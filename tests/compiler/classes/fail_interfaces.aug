// --- shapes.aug
interface Shape:
    area(int scale = 1) returns float
Lacking() implements Shape:
// STDERR: shapes.aug:3:1: INTERFACE: `Lacking` lacks `Shape.area`
// STDERR:   related: shapes.aug:2:5: required here
    pass
Renamed() implements Shape:
    area(int factor = 1):
// STDERR: shapes.aug:6:5: TYPE: `Renamed.area` does not match `Shape.area`: `factor` should be named `scale`
// STDERR:   related: shapes.aug:2:5: declared here
        return 1
Retyped() implements Shape:
    area(float scale = 1):
// STDERR: shapes.aug:9:5: TYPE: `Retyped.area` does not match `Shape.area`: `scale` is `float`, and should be `int`
// STDERR:   related: shapes.aug:2:5: declared here
        return 1
Narrowed() implements Shape:
    area(int scale = 1) returns int:
// STDERR: shapes.aug:12:5: TYPE: `Narrowed.area` does not match `Shape.area`: the result is `int`, and should be `float`
// STDERR:   related: shapes.aug:2:5: declared here
        return 1
Defaulted() implements Shape:
    area(int scale = 2):
// STDERR: shapes.aug:15:5: TYPE: `Defaulted.area` does not match `Shape.area`: the defaults of `scale` differ
// STDERR:   related: shapes.aug:2:5: declared here
        return 1
Bodyless() implements Shape:
    area(int scale = 1) returns float
// STDERR: shapes.aug:18:5: INTERFACE: `Bodyless.area` needs a body
// STDERR:   related: shapes.aug:2:5: it implements this
Derived() implements Lacking:
// STDERR: shapes.aug:19:22: INTERFACE: `Lacking` is not an interface
    pass
interface Redeclared extends Shape:
    area() returns float
// STDERR: shapes.aug:22:5: INTERFACE: `Redeclared.area` does not match `Shape.area`: the number of parameters differs
// STDERR:   related: shapes.aug:2:5: declared here
interface Left:
    side():
        return "left"
interface Right:
    side():
        return "right"
Torn() implements Left, Right:
// STDERR: shapes.aug:29:1: INTERFACE: `Torn` inherits two defaults for `side`
// STDERR:   related: shapes.aug:24:5: one is here
// STDERR:   related: shapes.aug:27:5: another is here
    pass
interface Ouroboros extends Ouroboros:
// STDERR: shapes.aug:31:29: INTERFACE: `Ouroboros` extends itself
    pass
