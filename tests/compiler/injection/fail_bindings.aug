// Every key is bound once, to a class that can be built from other bindings, without failing and without a cycle.

// --- parts.aug
interface A:
    pass
interface B:
    pass
interface D:
    pass
Plain() implements A:
    pass
Egg(resolve B b) implements A:
    pass
Hen(resolve A a) implements B:
    pass
Sized(int size) implements A:
    pass
Needy(resolve D d) implements A:
    pass
Risky() unless FileError implements A:
    initialize:
        throw FileError()
use(resolve D d):
    pass
// --- main.aug
import everything from parts
implement A with Egg
// STDERR: main.aug:2:1: DI: `A` depends on itself
// STDERR:   related: main.aug:2:1: `Egg` needs `B`
// STDERR:   related: main.aug:3:1: `Hen` needs `A`
implement B with Hen
implement A with Plain
// STDERR: main.aug:4:1: DI: `A` is bound twice
// STDERR:   related: main.aug:2:1: first bound here
implement plain with Plain
implement plain with Plain
// STDERR: main.aug:6:1: DI: `plain` is bound twice
// STDERR:   related: main.aug:5:1: first bound here
implement sized with Sized
// STDERR: main.aug:7:1: DI: `Sized` cannot be bound, as nothing would supply `size`
// STDERR:   related: parts.aug:13:11: this is not a `resolve` parameter
implement needy with Needy
// STDERR: main.aug:8:1: DI: `Needy` needs `D`, which has no binding
// STDERR:   related: parts.aug:15:17: `d` is asked for here
implement risky with Risky
// STDERR: main.aug:9:1: DI: `Risky` cannot be bound, as constructing it can fail
// STDERR:   related: parts.aug:17:1: it can throw `FileError`
use()
// STDERR: main.aug:10:1: DI: `use` needs `D`, which has no binding
// STDERR:   related: parts.aug:20:15: `d` is asked for here
