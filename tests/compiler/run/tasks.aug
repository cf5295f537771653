// Tasks run from one queue, in the order started, once root code waits.

// --- main.aug
import Console and SystemConsole from august.io
import everything from work
implement Console with SystemConsole
scope:
    a = start say(n=1)
    b = start say(n=2)
    print(value="queued")
    // STDOUT: queued
    wait for b and a to x and y
    // STDOUT: 1
    // STDOUT: 2
    print(value=x * 10 + y)
    // STDOUT: 21
    own List<Task<int>> more = []
    for n in [3, 4]:
        more.append(value=start say(n))
    results = wait for more
    // STDOUT: 3
    // STDOUT: 4
    print(value=results.at(index=1))
    // STDOUT: 4
    Speaker speaker = Echo()
    c = start speaker.speak(word="method")
    print(value=wait for c)
    // STDOUT: method
    d = start say(n=5)
print(value="joined")
// STDOUT: 5
// STDOUT: joined
scope:
    e = start spin(name="e")
    f = start spin(name="f")
// STDOUT: e 100
// STDOUT: f 100
// STDOUT: e 200
// STDOUT: f 200
tally = Shared(value=Tally())
scope:
    g = start bump(tally)
    h = start bump(tally)
lock tally as t:
    total = t.count
    t.count = total * 10
lock tally as t:
    seen = t.count
print(value=peek(tally))
// STDOUT: 20

// --- work.aug
import Console from august.io

interface Speaker:
    speak(string word) returns string
Echo() implements Speaker:
    speak(string word):
        return word
interface Counting { pass }
Tally() implements Counting:
    mutable int count = 0

say(resolve Console console, int n):
    console.write(value=n)
    return n

spin(resolve Console console, string name):
    i = 0
    while i < 200:
        i = i + 1
        if i % 100 == 0:
            console.write(value=$"{name} {i}")

bump(resolve Console console, Shared<Tally> tally) uses Console.write:
    lock tally as t:
        t.count = t.count + 1

peek(resolve Console console, Shared<Tally> tally) returns int uses Console.write:
    lock tally as t:
        return t.count
