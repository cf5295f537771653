// A function value captures copies, and stands for an interface of one method.

// --- main.aug
import everything from apply
step = 10
Step add = (int n) => n + step
step = 0
print(value=twice(f=add, n=1))
// STDOUT: 21
print(value=twice(f=double, n=3))
// STDOUT: 12
print(value=constant(value="same").make(n=0))
// STDOUT: same

// --- apply.aug
interface Step:
    apply(int n) returns int
interface Maker<T implements Data>:
    make(int n) returns T

double(int n):
    return n * 2

twice(Step f, int n):
    return f.apply(n=f.apply(n))

constant(string value) returns Maker<string>:
    return (int n) => value
