// Results that are not written, through recursion and in any order.

// --- main.aug
import everything from results
int a = factorial(n=3)
bool b = even(n=2)
float c = widening(n=2)
optional string d = found(ok=true)
int e = early()
nothing()
// --- results.aug
early():
    return late().twice()
factorial(int n):
    if n > 1:
        return n * factorial(n=n - 1)
    return 1
even(int n):
    if n == 0:
        return true
    return odd(n=n - 1)
odd(int n):
    return even(n=n - 1)
widening(int n):
    if n == 0:
        return 1
    return widening(n=n - 1) * 0.5
found(bool ok):
    if ok:
        return "yes"
    return null
nothing():
    return
late():
    return Number()
interface Doubling:
    base() returns int
    twice():
        return self.base() * 2
Number() implements Doubling:
    base():
        return 2
