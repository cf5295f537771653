// Errors are inferred through recursion, caught by class or interface, and may leave a test.

// --- work.aug
interface Fault extends Error:
    pass
Jam() implements Fault:
    pass
error Wrapped<T>(T detail)
even(int n) returns bool:
    if n < 0:
        throw Jam()
    return n == 0 or odd(n=n - 1)
odd(int n) returns bool:
    return n != 0 and even(n=n - 1)
broad() unless Fault:
    odd(n=1)
wrap<T>(T detail):
    throw Wrapped(detail)
narrow() unless Wrapped<int>:
    wrap(detail=1)
grow<T>(T detail, int n) returns void:
    if n > 0:
        grow(detail=[detail], n=n - 1)
        grow(detail=(detail,), n=n - 1)
    wrap(detail)
halve(int n, float x) returns float:
    return n / 2 + n % -3 + x / 0.5 + x / -4
record Even(int n):
    initialize:
        even(n)
test odd:
    when "anything":
        it "may throw":
            assert(odd(n=3))
// --- main.aug
import everything from work
print(value=halve(n=4, x=1))
try:
    broad()
    Even(n=2)
catch Fault fault:
    pass
catch FileError never:
    pass
try:
    grow(detail=1, n=2)
catch Error error:
    pass
