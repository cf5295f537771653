// Nothing may leave main.aug, and the diagnostic follows the calls down to the cause.

// --- work.aug
first(List<int> items) returns int:
    return items.get(index=0)
middle() returns int:
    return first(items=[])
error Odd()
record Even(int n):
    initialize:
        if n % 2 == 1:
            throw Odd()
// --- main.aug
import everything from work
middle()
// STDERR: main.aug:2:1: THROWS: `middle` can throw `IndexError`, and nothing catches it
// STDERR:   related: work.aug:4:12: `middle` calls `first`
// STDERR:   related: work.aug:2:12: `first` throws it here
Even(n=1)
// STDERR: main.aug:3:1: THROWS: `Even` can throw `Odd`, and nothing catches it
// STDERR:   related: work.aug:9:13: `Even` throws it here
n = 2
print(value=4 / n)
// STDERR: main.aug:5:13: THROWS: this can throw `ArithmeticError`, and nothing catches it
print(value=4 % 0)
// STDERR: main.aug:6:13: THROWS: this can throw `ArithmeticError`, and nothing catches it
print(value=4 / 0.0)
// STDERR: main.aug:7:13: THROWS: this can throw `ArithmeticError`, and nothing catches it
try:
    middle()
// STDERR: main.aug:9:5: THROWS: `middle` can throw `IndexError`, and nothing catches it
// STDERR:   related: work.aug:4:12: `middle` calls `first`
// STDERR:   related: work.aug:2:12: `first` throws it here
catch FileError wrong:
    throw wrong
// STDERR: main.aug:11:5: THROWS: this can throw `FileError`, and nothing catches it
catch Odd sibling:
    pass
try:
    pass
catch IndexError error:
    pass
always:
    middle()
// STDERR: main.aug:19:5: THROWS: `middle` can throw `IndexError`, and nothing catches it
// STDERR:   related: work.aug:4:12: `middle` calls `first`
// STDERR:   related: work.aug:2:12: `first` throws it here
