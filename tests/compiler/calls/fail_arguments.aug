// --- main.aug
import everything from fares
count = 1
fare(1)
// STDERR: main.aug:3:6: CALL: this argument needs a label
fare(count)
// STDERR: main.aug:4:6: CALL: `fare` has no parameter `count`
// STDERR:   related: fares.aug:2:1: `fare` is declared here
fare(zone=1)
// STDERR: main.aug:5:6: CALL: `fare` has no parameter `zone`
// STDERR:   related: fares.aug:2:1: `fare` is declared here
fare(zones=1, zones=2)
// STDERR: main.aug:6:15: CALL: `zones` is given twice
fare(rebate=1)
// STDERR: main.aug:7:1: CALL: this call of `fare` lacks `zones`
// STDERR:   related: fares.aug:2:1: `fare` is declared here
fare(zones="one")
// STDERR: main.aug:8:12: TYPE: expected `int`, found `string`
logged(console=1)
// STDERR: main.aug:9:8: CALL: `console` is a `resolve` parameter, which callers do not pass
promised()
// STDERR: main.aug:10:1: CALL: `promised` has no body, so it cannot be called
// STDERR:   related: fares.aug:6:1: `promised` is declared here
print()
// STDERR: main.aug:11:1: CALL: this call of `print` lacks `value`
print(1)
// STDERR: main.aug:12:7: CALL: this argument needs a label
[1].append(item=2)
// STDERR: main.aug:13:12: CALL: `append` has no parameter `item`
// STDERR:   related: august/methods/lists.aug:29:14: `append` is declared here
Ticket()
// STDERR: main.aug:14:1: CALL: the interface `Ticket` has no constructor
Bytes()
// STDERR: main.aug:15:1: CALL: `Bytes` has no constructor
(1 + 2)()
// STDERR: main.aug:16:2: CALL: only a function, a method or a type can be called
sourceLocation(depth=1)
// STDERR: main.aug:17:1: LOCATION: `sourceLocation` takes no arguments
next()
// STDERR: main.aug:18:1: NEXT: `next` can only be called in an interceptor's `around`
(fare, fare)()
// STDERR: main.aug:19:1: CALL: only a function, a method or a type can be called
// --- fares.aug
import Console from august.io
fare(int zones, optional int rebate):
    pass
logged(resolve Console console):
    pass
promised()
interface Ticket:
    pass
repeated(int a, int a):
// STDERR: fares.aug:9:21: NAME: two parameters have the label `a`
// STDERR:   related: fares.aug:9:14: the first is here
    pass
computed(int a = 1 + 1, own List<int> b = [], string c = 1):
// STDERR: fares.aug:11:18: DEFAULT: a default must be made only of literals
// STDERR: fares.aug:11:43: DEFAULT: an `own`, `borrow` or `resolve` parameter cannot have a default
// STDERR: fares.aug:11:58: DEFAULT: expected `string`, found `int`
    pass
changing(mutable int x, int y to z):
// STDERR: fares.aug:13:10: MUTABILITY: only a field can be `mutable`
// STDERR: fares.aug:13:34: PARSE: only a parameter in a type's header has a field to name
    pass
rooted():
    print(value=arguments())
// STDERR: fares.aug:16:5: EFFECT: `print` can only be used in `main.aug` and tests
// STDERR: fares.aug:16:17: EFFECT: `arguments` can only be used in `main.aug` and tests
    write_file(path="a", content=read_file(path="b"))
// STDERR: fares.aug:17:5: EFFECT: `write_file` can only be used in `main.aug` and tests
// STDERR: fares.aug:17:34: EFFECT: `read_file` can only be used in `main.aug` and tests
    exit(status=1)
// STDERR: fares.aug:18:5: EFFECT: `exit` can only be used in `main.aug` and tests
