// Arguments are evaluated as written, and matched by label.

// --- main.aug
import Console and SystemConsole from august.io
import everything from calls
implement Console with SystemConsole
print(value=minus(b=noisy(n=1), a=noisy(n=5)))
// STDOUT: 1
// STDOUT: 5
// STDOUT: 4
zones = 3
print(value=fare(zones))
// STDOUT: 540
print(value=fare(rebate to 20, zones to 1))
// STDOUT: 160
print(value=greet())
// STDOUT: hello 2
print(value=cost(zones=2))
// STDOUT: 360
print(value=factorial(n=20))
// STDOUT: 2432902008176640000
print(value=false and noisy(n=9) == 9)
// STDOUT: false
print(value=true or noisy(n=9) == 9)
// STDOUT: true
(path, line, column) = sourceLocation()
print(value=path)
// STDOUT: main.aug

// --- calls/export.aug
export noisy from all
export minus from all
export greet from all
export factorial from all
export cost from all
export fare from fares

// --- calls/fares.aug
fare(int zones, optional int rebate):
    if rebate == null:
        return zones * 180
    return zones * 180 - rebate

// --- calls/all.aug
import Console from august.io
import fare from fares
forward cost to fare

noisy(resolve Console console, int n):
    console.write(value=n)
    return n

minus(int a, int b) { return a - b }

greet(string word = "hello", List<int> counts = [1, 2]):
    return $"{word} {counts.length()}"

factorial(int n) returns int:
    if n == 0 { return 1 }
    return n * factorial(n=n - 1)
