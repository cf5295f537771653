// A written `changes` is an upper bound, and names only what can be changed.

// --- work.aug
interface Counter:
    peek() returns int
    fill(borrow List<int> items)
Tally() implements Counter:
    mutable int _count = 0
    peek():
// STDERR: work.aug:6:5: TYPE: `Tally.peek` changes `self`, which `Counter.peek` does not allow
// STDERR:   related: work.aug:2:5: callers rely on this signature
// STDERR:   related: work.aug:7:9: it is changed here
        self._bump()
        return _count
    fill(borrow List<int> items):
// STDERR: work.aug:9:5: TYPE: `Tally.fill` changes `items`, which `Counter.fill` does not allow
// STDERR:   related: work.aug:3:5: callers rely on this signature
// STDERR:   related: work.aug:10:9: it is changed here
        add(items)
    _bump():
        _count = _count + 1
    both(borrow List<int> items) changes items:
        _count = 0
// STDERR: work.aug:14:9: EFFECT: this changes `self`, which `Tally.both` does not declare
add(borrow List<int> items):
    items.append(value=1)
managed(List<int> items) changes items:
// STDERR: work.aug:17:34: EFFECT: `items` is read-only, so it cannot be changed
// STDERR:   related: work.aug:17:19: declared here
    pass
second(borrow List<int> one, borrow List<int> two) changes one:
    add(items=two)
// STDERR: work.aug:20:5: EFFECT: this changes `two`, which `second` does not declare
aliased(borrow List<int> one, borrow List<int> two) changes one:
    alias = two
    alias.append(value=1)
// STDERR: work.aug:23:5: EFFECT: this changes `two`, which `aliased` does not declare
locks(Shared<List<int>> state):
    lock state as items:
// STDERR: work.aug:25:10: EFFECT: `locks` locks a `Shared` that it did not create, yet has no effect
        items.append(value=1)
