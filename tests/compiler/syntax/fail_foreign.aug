// The spellings of other languages and older versions are named, with what to write instead.

// --- main.aug
a = true && false
// STDERR: main.aug:1:10: SYNTAX: `&&` cannot be used here
b = true || false
// STDERR: main.aug:2:10: SYNTAX: `||` cannot be used here
c = !true
// STDERR: main.aug:3:5: SYNTAX: `!` cannot be used here
d = missing
// STDERR: main.aug:4:5: SYNTAX: `missing` cannot be used here
bind Clock to SystemClock
// STDERR: main.aug:5:1: SYNTAX: `bind` cannot be used here
e = resolve Clock
// STDERR: main.aug:6:5: SYNTAX: `resolve` cannot be used here
let f = 1
// STDERR: main.aug:7:1: BINDING: a variable is declared without `let`
if a = b:
// STDERR: main.aug:8:6: CONDITION: a condition cannot assign
    pass
a += 1
// STDERR: main.aug:10:3: PARSE: there is no compound assignment
items[0] = 1
// STDERR: main.aug:11:1: PARSE: only a variable or a field can be assigned to
int? g = null
// STDERR: main.aug:12:4: SYNTAX: `?` cannot be used here

// --- declarations.aug
class Point(int x) implements Error:
// STDERR: declarations.aug:1:1: PARSE: `class` cannot be used here
    pass
function run():
// STDERR: declarations.aug:3:1: PARSE: `function` cannot be used here
    pass
risky() throws FileError:
// STDERR: declarations.aug:5:9: PARSE: `throws` cannot be used here
    pass
maybe(int? count):
// STDERR: declarations.aug:7:10: SYNTAX: `?` cannot be used here
    pass
Old(int x) => { } implements Error:
// STDERR: declarations.aug:9:12: SYNTAX: `=>` cannot be used here
    pass
