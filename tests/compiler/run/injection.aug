// Shared, fresh and scoped bindings.

// --- main.aug
import everything from services
include Basics
implement Counter with Tally fresh
implement Session with Visit scoped mutable
implement greeter with Greeter
resolve Clock to one
resolve Clock to two
print(value=one == two)
// STDOUT: true
resolve Counter to three
resolve Counter to four
print(value=three == four)
// STDOUT: false
resolve greeter to g
print(value=g.greet())
// STDOUT: at 12
print(value=hour())
// STDOUT: 12
for n in [1, 2]:
    scope:
        resolve Session to a
        resolve Session to b
        print(value=a == b)
        scope:
            resolve Session to c
            print(value=a == c)
// STDOUT: true
// STDOUT: false
// STDOUT: true
// STDOUT: false

// --- services.aug
interface Clock:
    now() returns int
interface Counter { pass }
interface Session { pass }
interface Polite:
    greet() returns string

Noon() implements Clock:
    now():
        return 12
Tally() implements Counter:
    mutable int count = 0
Visit(resolve Clock clock) implements Session:
    mutable int pages = 0
Greeter(resolve Clock clock) implements Polite:
    greet():
        return $"at {hour()}"

hour(resolve Clock clock):
    return clock.now()

composition Basics:
    implement Clock with Noon
