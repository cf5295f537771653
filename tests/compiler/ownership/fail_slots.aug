// Owned slots take only owned or fresh values, and owned values enter no managed slot.

// --- work.aug
interface Holder:
    pass
take(own List<int> items):
    pass
read(List<int> items):
    pass
same(List<int> items) returns List<int>:
    return items
leaky() returns List<int>:
    items = [1]
    read(items)
    return items
notFresh(List<int> given):
    local = [1]
    take(items=local)
// STDERR: work.aug:15:16: OWN: the owned parameter `items` cannot take `local`, which may be in use elsewhere
    take(items=given)
// STDERR: work.aug:16:16: OWN: the owned parameter `items` cannot take `given`, which may be in use elsewhere
    take(items=same(items=given))
// STDERR: work.aug:17:16: OWN: the owned parameter `items` cannot take the result of `same`, which may be in use elsewhere
    take(items=leaky())
// STDERR: work.aug:18:16: OWN: the owned parameter `items` cannot take the result of `leaky`, which may be in use elsewhere
    Shared(value=local)
// STDERR: work.aug:19:18: OWN: the owned parameter `value` cannot take `local`, which may be in use elsewhere
managed(own List<int> items, borrow List<List<int>> all) returns List<int>:
    alias = items
// STDERR: work.aug:21:13: OWN: `items` is owned, so it cannot enter the managed variable `alias`
    read(items)
// STDERR: work.aug:22:10: OWN: `items` is owned, so it cannot enter the managed parameter `items`
    nested = [items]
// STDERR: work.aug:23:15: OWN: `items` is owned, so it cannot enter a collection
    all.append(value=items)
// STDERR: work.aug:24:22: OWN: `items` is owned, so it cannot enter a collection
    return items
// STDERR: work.aug:25:12: OWN: `items` is owned, so it cannot enter the managed result of `managed`
again(own List<int> items, own optional List<int> spare):
    items = [2]
    (spare otherwise [3]).length()
// STDERR: work.aug:28:6: OWN: this value is owned, so it cannot enter the result of `match` or `otherwise`
Box(own List<int> items, mutable List<int> loose) implements Holder:
    give():
        take(items)
// STDERR: work.aug:31:14: OWN: `items` cannot be moved out of what owns it
    keep(own List<int> other):
        loose = other
// STDERR: work.aug:33:17: OWN: `other` is owned, so it cannot enter the managed field `loose`
leakyAlias() returns List<int>:
    items = [1]
    alias = items
    read(items)
    return alias
aliased():
    take(items=leakyAlias())
// STDERR: work.aug:40:16: OWN: the owned parameter `items` cannot take the result of `leakyAlias`, which may be in use elsewhere
