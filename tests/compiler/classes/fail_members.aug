// --- main.aug
import Gate from gate
gate = Gate(limit=1)
print(value=gate._limit)
// STDERR: main.aug:3:18: PRIVATE: `_limit` is private to `Gate`
gate._reset()
// STDERR: main.aug:4:6: PRIVATE: `_reset` is private to `Gate`
// --- gate.aug
interface Marker:
    pass
Gate(int _limit) implements Marker:
    _reset():
        pass
    open():
        _reset()
// STDERR: gate.aug:7:9: NAME: unknown function `_reset`
        self = self
// STDERR: gate.aug:8:9: MUTABILITY: `self` cannot be assigned
Early() implements Marker:
    int first = second
// STDERR: gate.aug:10:17: NAME: `second` has no value yet
    int second = self.size()
// STDERR: gate.aug:11:18: NAME: `self` is not complete until every field has a value
    initialize:
        return 1
// STDERR: gate.aug:13:16: TYPE: `initialize` cannot return a value
    size():
        return 1
Twice(int count) implements Marker:
    count():
// STDERR: gate.aug:17:5: NAME: `Twice` has two members named `count`
// STDERR:   related: gate.aug:16:11: the other is here
        pass
    run(int self):
// STDERR: gate.aug:19:13: NAME: `self` is the receiver, and cannot name a parameter
        pass
error Changing(mutable int code)
// STDERR: gate.aug:21:16: TYPE: an `error` has only plain read-only fields
