// --- main.aug
assert(true)
// STDERR: main.aug:1:1: TEST: `assert` can only be used in a test
// --- gate.aug
interface Marker:
    pass
Gate() implements Marker:
    pass
fare():
    pass
rate():
    pass
test fair:
// STDERR: gate.aug:9:6: TEST: this file declares no `fair` to test
    when a { it b { assert(true) } }
test Marker:
// STDERR: gate.aug:11:6: TEST: only a function or a class can be tested, and `Marker` is neither
    when a { it b { assert(true) } }
test Gate:
// STDERR: gate.aug:13:6: TEST: a class's suite names a variable, as in `test Gate subject`
    when a { it b { assert(true) } }
test rate variable:
// STDERR: gate.aug:15:1: TEST: a suite needs at least one `when` group
// STDERR: gate.aug:15:11: TEST: a function's suite has no variable
    pass
test fare:
    when empty:
// STDERR: gate.aug:18:5: TEST: a group needs at least one `it` case
        pass
    when empty:
// STDERR: gate.aug:20:5: TEST: there is already a group `empty`
// STDERR:   related: gate.aug:18:5: the first is here
        return
// STDERR: gate.aug:21:9: TEST: a test's setup cannot `return`
        it twice:
            assert(1)
// STDERR: gate.aug:23:20: TYPE: expected `bool`, found `int`
        it twice:
// STDERR: gate.aug:24:9: TEST: there is already a case `twice`
// STDERR:   related: gate.aug:22:9: the first is here
            assertEqual(actual=1, expected="one")
// STDERR: gate.aug:25:13: TYPE: `int` cannot be compared with `string`
        it rows for (a, b) in [(1,), 2]:
// STDERR: gate.aug:26:32: TEST: each row must be a tuple of 2 values
// STDERR: gate.aug:26:38: TEST: each row must be a tuple of 2 values
            assert(a == b)
test fare:
// STDERR: gate.aug:28:1: TEST: there is already a suite for `fare`
// STDERR:   related: gate.aug:17:1: the first is here
    when a { it b { assert(true) } }
// --- order.aug
run():
    pass
test run:
    when late:
        it first:
            assert(true)
        count = 1
// STDERR: order.aug:7:9: TEST: this is out of order
