// Interfaces, defaults, generic methods and variance.

// --- main.aug
import everything from shapes
List<Shape> all = [Square(side=2), Dot()]
for shape in all:
    print(value=$"{shape.describe()}: {shape.pick(a=1, b=2)} {shape.pick(a="a", b="b")}")
    // STDOUT: area 4: 1 a
    // STDOUT: a dot: 2 b
Source<int> ints = Constant(value=7)
Source<optional float> wide = ints
print(value=wide.get())
// STDOUT: 7
print(value=halve(source=Constant(value=7)))
// STDOUT: 3.5
Sink<int> sink = Halver()
print(value=sink.put(item=3))
// STDOUT: 1.5
print(value=Square(side=1))
// STDOUT: <shapes.aug:Square>
print(value=total(a=Square(side=3), b=Square(side=1)))
// STDOUT: 10
print(value=first<optional int>(items=[null, 1]))
// STDOUT: null
print(value=first(items=[2.5]))
// STDOUT: 2.5
square = Square(side=1)
print(value=square == square and square != Square(side=1))
// STDOUT: true

// --- shapes.aug
interface Shape:
    area() returns int
    pick<T>(T a, T b) returns T:
        return a
    describe() returns string:
        return $"area {self.area()}"

Square(int side) implements Shape:
    area():
        return side * self.side

Dot() implements Shape:
    area():
        return 0
    pick<T>(T a, T b):
        return b
    describe():
        return "a dot"

interface Source<out T>:
    get() returns T

interface Sink<in T>:
    put(T item) returns float

Constant<T>(T value) implements Source<T>:
    get():
        return value

Halver() implements Sink<float>:
    put(float item):
        return item / 2

halve<S implements Source<float>>(S source):
    return source.get() / 2

total<T implements Shape>(T a, T b):
    return a.area() + b.area()

first<T>(List<T> items) returns optional T:
    return items.at(index=0)
