// Construction order, mutable fields and borrowing.

// --- main.aug
import Gate and admitAll from gate
own Gate gate = Gate(site="north", capacity=2)
print(value=gate.label)
// STDOUT: north/2!
print(value=admitAll(gate, badges=["a", "b", "c"]))
// STDOUT: 2
managed = Gate(site="south", capacity=1)
borrow managed:
    print(value=managed.admit(badge="x"))
    // STDOUT: true
    managed.label = "renamed"
print(value=managed.label)
// STDOUT: renamed

// --- gate.aug
interface Turnstile:
    admit(string badge) returns bool changes self

Gate(string site, int capacity to _limit) implements Turnstile:
    mutable Set<string> _inside = {}
    mutable string label = $"{site}/{_limit}"
    initialize:
        label = label + "!"
    admit(string badge):
        if _inside.length() >= _limit:
            return false
        _inside.add(value=badge)
        return true

admitAll(borrow Turnstile gate, List<string> badges):
    count = 0
    for badge in badges:
        if gate.admit(badge):
            count = count + 1
    return count
