// Tasks take turns at a Shared, a lock ends with its block, and a Shared drops what it holds.
// TRACE DROPS

// --- main.aug
import Console and SystemConsole from august.io
import everything from tally
implement Console with SystemConsole
if true:
    own Counter counter = Counter()
    own Shared<Counter> guarded = Shared(value=counter)
    try:
        lock guarded as held:
            held.add()
            throw IndexError()
    catch IndexError e:
        pass
    count = 0
    lock guarded as held:
        held.add()
        count = held.count
    print(value=count)
// STDOUT: 2
// STDOUT: drop: Shared
// STDOUT: drop: tally.aug:Counter
log = Shared(value=["start"])
scope:
    start note(log, name="a")
    start note(log, name="b")
text = ""
lock log as lines:
    text = lines.join(separator=" ")
// STDOUT: a
// STDOUT: b
print(value=text)
// STDOUT: start a b a b
// STDOUT: drop: Shared

// --- tally.aug
import Console from august.io
interface Part { pass }

Counter() implements Part:
    mutable int count = 0
    add():
        count = count + 1

note(resolve Console console, Shared<List<string>> log, string name):
    lock log as lines:
        lines.append(value=name)
    turns = 0
    while turns < 200:
        turns = turns + 1
    lock log as lines:
        lines.append(value=name)
    console.write(value=name)
