// What is on loan is not returned, stored, or left in an outer variable.

// --- work.aug
interface Holder:
    pass
Box(mutable List<int> items) implements Holder:
    keep(borrow List<int> lent):
        items = lent
// STDERR: work.aug:5:17: BORROW: `lent` is only on loan, so it cannot be stored
// STDERR:   related: work.aug:4:27: lent here
returned(borrow List<int> items) returns List<int>:
    alias = items
    return alias
// STDERR: work.aug:8:12: BORROW: `alias` is only on loan, so it cannot be returned or thrown
// STDERR:   related: work.aug:6:27: lent here
stored(borrow List<int> items, borrow List<List<int>> all):
    all.append(value=items)
// STDERR: work.aug:10:22: BORROW: `items` is only on loan, so it cannot be stored
// STDERR:   related: work.aug:9:25: lent here
    Box(items)
// STDERR: work.aug:11:9: BORROW: `items` is only on loan, so it cannot be stored
// STDERR:   related: work.aug:9:25: lent here
    pair = (items, 1)
// STDERR: work.aug:12:13: BORROW: `items` is only on loan, so it cannot be stored
// STDERR:   related: work.aug:9:25: lent here
part(borrow Box box) returns List<int>:
    return box.items
// STDERR: work.aug:14:12: BORROW: `items` is only on loan, so it cannot be returned or thrown
// STDERR:   related: work.aug:13:17: lent here
outer():
    items = [1]
    kept = [2]
    state = Shared(value=[3])
    borrow items:
        kept = items
// STDERR: work.aug:20:16: BORROW: `items` is only on loan, so it cannot be assigned to `kept`, which lasts longer
// STDERR:   related: work.aug:19:12: lent here
    lock state as contents:
        kept = contents
// STDERR: work.aug:22:16: BORROW: `contents` is only on loan, so it cannot be assigned to `kept`, which lasts longer
// STDERR:   related: work.aug:21:19: lent here
