// --- main.aug
import everything from generics
Box<int> box = Box(item=1)
int a = first(source=box)
Source<Data> wide = box
float b = same<float>(value=1)
string c = box.swapped(other="x").item
optional int d = present(value=1)
string e = nameOf(thing=box)
// --- generics.aug
interface Source<out T>:
    get() returns T
interface Named:
    name() returns string
Box<T>(T item) implements Source<T>, Named:
    get():
        return item
    name():
        return "box"
    swapped<U>(U other) returns Box<U>:
        if false:
            Box<T> back = Box(item=other).swapped(other=item)
        return Box(item=other)
first<T>(Source<T> source):
    return source.get()
same<T>(T value):
    return value
present<T implements Data>(optional T value):
    return value
nameOf<T implements Named>(T thing):
    return thing.name()
