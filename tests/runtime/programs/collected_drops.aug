// The collector runs a `drop` neither inside a lock nor in the middle of an operation on a collection.

// --- main.aug
import everything from leases
closed = Shared(value=[0])
torn = 0
round = 0
while round < 6000:
    table = {"a": "a", "b": "b"}
    Entry(table)
    for (key, value) in table:
        if key != value:
            torn = torn + 1

    Session(closed)
    lock closed as rounds:
        note = $"a text of some length, made while the lock is held, in round {round}"
        words = note.split(separator=" ")
    round = round + 1
print(value=torn)
// STDOUT: 0

// Those drops were put off, but not until the program's end.
count = 0
lock closed as rounds:
    count = rounds.length()
print(value=count > 3000)
// STDOUT: true

// --- leases.aug
interface Lease { pass }

Entry(mutable Map<string, string> table) implements Lease:
    drop() changes self:
        table.take(key="a")
        table.set(key="c", value="c")

Session(Shared<List<int>> closed) implements Lease:
    drop() changes self:
        lock closed as rounds:
            if rounds.length() < 4000:
                rounds.append(value=1)
