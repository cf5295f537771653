// Interfaces that extend others: inherited and overriding defaults, variance, bounds, and catching by interface.

// --- main.aug
import everything from zoo
Named named = Dog(name="Rex")
print(value=named.greet())
// STDOUT: woof, Rex
Pet pet = Dog(name="Fido")
print(value=pet.second(a="x", b="y"))
// STDOUT: y
Sink<Dog> dogs = Register()
print(value=dogs.put(item=Dog(name="Bo")))
// STDOUT: Bo
Source<Source<float>> nested = Nest()
print(value=nested.get().get() / 2)
// STDOUT: 0.5
heaviest = greatest(items=[Weight(kilos=1), Weight(kilos=5), Weight(kilos=2)])
if heaviest != null:
    print(value=heaviest.kilos)
// STDOUT: 5
try:
    raise(problem=Hungry())
catch Complaint complaint:
    print(value=complaint.reason())
// STDOUT: no food

// --- zoo.aug
interface Named:
    label() returns string
    greet() returns string:
        return "hello, " + self.label()
interface Chooser:
    second<T>(T a, T b) returns T:
        return b
interface Pet extends Named, Chooser:
    greet() returns string:
        return "woof, " + self.label()
Dog(string name) implements Pet:
    label() { return name }

interface Sink<in T>:
    put(T item) returns string
Register() implements Sink<Named>:
    put(Named item) { return item.label() }

interface Source<out T>:
    get() returns T
One() implements Source<int>:
    get() { return 1 }
Nest() implements Source<Source<int>>:
    get() { return One() }

interface Ordered<T>:
    isBelow(T other) returns bool
Weight(int kilos) implements Ordered<Weight>:
    isBelow(Weight other) { return kilos < other.kilos }
greatest<T implements Ordered<T>>(List<T> items):
    optional T best = null
    for item in items:
        if best == null or best.isBelow(other=item):
            best = item
    return best

interface Complaint extends Error:
    reason() returns string
Hungry() implements Complaint:
    reason() { return "no food" }
raise<E implements Error>(E problem):
    throw problem
