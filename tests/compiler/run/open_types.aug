// Type parameters that stand for optionals, and keys of open or mixed representation.

// --- main.aug
import everything from shapes
List<optional int> gaps = [null, 3]
print(value=first(items=gaps))
// STDOUT: null
print(value=orElse(given=gaps.at(index=1), fallback=4))
// STDOUT: 3
print(value=identity<float>().run(x=3) / 2)
// STDOUT: 1.5
print(value=apply(items=[1, 2], f=(int x) => $"<{x}>").join(separator=""))
// STDOUT: <1><2>
Set<Data> mixed = {1, 1.0, "a", (1, 2), (1.0, 2.0), true}
print(value=mixed.length())
// STDOUT: 4
Map<Figure, string> names = {Circle(radius=0.0): "point", Blank(): "blank"}
print(value=$"{names[Circle(radius=-0.0)]} {names[Blank()]} {names[Circle(radius=1)]}")
// STDOUT: point blank null
Map<optional int, bool> flags = {null: true, 1: false}
print(value=$"{flags[null]} {flags[1]} {flags[2]}")
// STDOUT: true false null

// --- shapes.aug
record Circle(float radius)
record Blank()
choice Figure from Circle and Blank

interface Step<A implements Data, B implements Data>:
    run(A x) returns B

first<T>(List<T> items) returns optional T:
    return items.at(index=0)

orElse<T>(optional T given, T fallback) returns T:
    return given otherwise fallback

identity<T implements Data>() returns Step<T, T>:
    return (T x) => x

apply<A implements Data, B implements Data>(List<A> items, Step<A, B> f):
    return [f.run(x) for x in items]
