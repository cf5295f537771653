// A wait also raises the errors of unawaited siblings, and a scope's end those of the tasks that remain.

// --- work.aug
risky(int n) returns int:
    return 10 / n
safe() returns int:
    return 1
unknown(Task<int> task) returns int unless ArithmeticError:
    return wait for task
// STDERR: work.aug:6:12: THROWS: this can throw `Error`, which `unknown` does not declare
early(bool leave) unless FileError:
    scope:
        task = start risky(n=1)
// STDERR: work.aug:9:22: THROWS: `risky` can throw `ArithmeticError`, which `early` does not declare
// STDERR:   related: work.aug:2:12: `risky` throws it here
        if leave:
            return
        try:
            wait for task
        catch ArithmeticError error:
            pass
lastOnly() unless FileError:
    scope:
        for n in [1, 2]:
            task = start risky(n)
// STDERR: work.aug:19:26: THROWS: `risky` can throw `ArithmeticError`, which `lastOnly` does not declare
// STDERR:   related: work.aug:2:12: `risky` throws it here
            if n == 1:
                continue
            try:
                wait for task
            catch ArithmeticError error:
                pass
// --- main.aug
import everything from work
scope:
    try:
        start risky(n=0)
// STDERR: main.aug:4:15: THROWS: `risky` can throw `ArithmeticError`, and nothing catches it
// STDERR:   related: work.aug:2:12: `risky` throws it here
    catch ArithmeticError error:
        pass
scope:
    sibling = start risky(n=0)
    task = start safe()
    wait for task
// STDERR: main.aug:10:5: THROWS: `risky` can throw `ArithmeticError`, and nothing catches it
// STDERR:   related: work.aug:2:12: `risky` throws it here
    wait for sibling
// STDERR: main.aug:11:5: THROWS: `risky` can throw `ArithmeticError`, and nothing catches it
// STDERR:   related: work.aug:2:12: `risky` throws it here
scope:
    start worker safe()
// STDERR: main.aug:13:5: THROWS: this can throw `ConcurrencyError`, and nothing catches it
