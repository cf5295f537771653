// One mistake gives one finding, and a near spelling is offered.

// --- main.aug
import Point from shapes
count = 1
print(value=cuont + 1)
// STDERR: main.aug:3:13: NAME: unknown name `cuont`
pirnt(value=count)
// STDERR: main.aug:4:1: NAME: unknown function `pirnt`
Piont point = Point(x=1)
// STDERR: main.aug:5:1: TYPE: unknown type `Piont`
print(value=point.anything.at(all=1))
print(value=Point(x=1).y)
// STDERR: main.aug:7:24: TYPE: `Point` has no member `y`
print(value="text".lenght())
// STDERR: main.aug:8:20: TYPE: `string` has no member `lenght`
print(value="text".length)
// STDERR: main.aug:9:20: TYPE: `length` is a method of `string`, not a field
print(value=Point(x=1).x())
// STDERR: main.aug:10:24: CALL: `x` is a field of `Point`, not a method
print(value=Point)
// STDERR: main.aug:11:13: NAME: `Point` is not a value
count()
// STDERR: main.aug:12:1: NAME: `count` is a local, not a function
List<int, int> a = []
// STDERR: main.aug:13:1: TYPE: `List` takes 1 type argument, but has 2
int<int> b = 1
// STDERR: main.aug:14:1: TYPE: `int` takes 0 type arguments, but has 1
void c = 1
// STDERR: main.aug:15:1: TYPE: `void` has no values, so it can only be a result
if true:
    inner = 1
print(value=inner)
// STDERR: main.aug:18:13: NAME: unknown name `inner`
// --- shapes.aug
record Point(int x)
origin(origin start):
// STDERR: shapes.aug:2:8: TYPE: `origin` is not a type
// STDERR:   related: shapes.aug:2:1: declared here
    pass
