// Layers wrap functions, methods, constructors and externs; the first tag is outermost.
// TRACE DROPS

// --- main.aug
import Console and SystemConsole from august.io
import everything from layers
implement Console with SystemConsole
print(value=fare(zones=0))
// STDOUT: enter
// STDOUT: leave
// STDOUT: 180
print(value=fare(zones=2))
// STDOUT: enter
// STDOUT: leave
// STDOUT: 360
quiet()
// STDOUT: enter
// STDOUT: leave
Meter meter = Taxi()
print(value=meter.price(n=-4))
// STDOUT: 3
own Ticket ticket = Ticket(n=5)
// STDOUT: drop: layers.aug:Ticket
print(value=ticket.n)
// STDOUT: 1
unsafe:
    print(value=labs(n=-9))
    // STDOUT: 1
// STDOUT: drop: layers.aug:Ticket

// --- layers.aug
import Console from august.io

interceptor AtLeastOne<R>:
    around(int n) returns R:
        if n < 1:
            return next(n=1)
        n = 100
        return next()

interceptor Traced<R>(resolve Console console):
    around() returns R:
        console.write(value="enter")
        try:
            return next()
        always:
            console.write(value="leave")

interceptor Capped:
    around(int n) returns Ticket:
        if n == 1:
            return next()
        made = next()
        return Ticket(n=1)

[Traced]
[AtLeastOne(n=zones)]
fare(resolve Console console, int zones):
    return zones * 180

[Traced]
quiet(resolve Console console):
    pass

interface Meter:
    price(int n) returns int
interface Paper { pass }

Taxi() implements Meter:
    [AtLeastOne]
    price(int n):
        return n * 3

[Capped]
Ticket(int n) implements Paper { pass }

[AtLeastOne]
extern C labs(int n) returns int
