// A written `unless` is an upper bound, a class's constructor needs one, and `drop` and function values allow none.

// --- work.aug
interface Source:
    read() returns int unless FileError
interface Rule:
    apply(int n) returns int
bounded(List<int> items) returns int unless FileError:
    return items[0]
// STDERR: work.aug:6:12: THROWS: this can throw `IndexError`, which `bounded` does not declare
Listed(List<int> items) implements Source:
    int first = items[0]
// STDERR: work.aug:8:17: THROWS: this can throw `IndexError`, which `Listed` does not declare
    read():
// STDERR: work.aug:9:5: TYPE: `Listed.read` can throw `IndexError`, which `Source.read` does not allow
// STDERR:   related: work.aug:2:5: callers rely on this signature
// STDERR:   related: work.aug:10:16: `Listed.read` throws it here
        return items[1]
    drop():
// STDERR: work.aug:11:5: EFFECT: `drop` must not fail, but can throw `TimeError`
// STDERR:   related: work.aug:12:9: `Listed.drop` throws it here
        throw TimeError()
interface Wider extends Source:
    read() returns int unless Error
// STDERR: work.aug:14:5: INTERFACE: `Wider.read` can throw `Error`, which `Source.read` does not allow
// STDERR:   related: work.aug:2:5: callers rely on this signature
// STDERR:   related: work.aug:14:31: `Wider.read` throws it here
inverse(int n) returns int:
    return 1 / n
rules() returns List<Rule>:
    return [(int n) => 10 / n, inverse]
// STDERR: work.aug:18:24: CALLBACK: this can throw `ArithmeticError`, but a function value must not fail
// STDERR: work.aug:18:32: CALLBACK: `inverse` can throw `ArithmeticError`, but a function value must not fail
// STDERR:   related: work.aug:16:12: `inverse` throws it here
