// While a name is borrowed, nothing that may overlap it is used under another.

// --- work.aug
interface Holder:
    pass
Box(mutable List<int> items) implements Holder:
    peek():
        borrow items:
            self.peek()
// STDERR: work.aug:6:13: BORROW: `self` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:5:16: borrowed here
same(List<int> items) returns List<int>:
    return items
take(own List<int> items):
    pass
aliases(bool flag):
    items = [1]
    alias = items
    nested = [items]
    result = same(items)
    maybe = [2]
    if flag:
        maybe = items
    box = Box(items)
    borrow items:
        alias.length()
// STDERR: work.aug:21:9: BORROW: `alias` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:20:12: borrowed here
        nested.length()
// STDERR: work.aug:22:9: BORROW: `nested` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:20:12: borrowed here
        result.length()
// STDERR: work.aug:23:9: BORROW: `result` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:20:12: borrowed here
        maybe.length()
// STDERR: work.aug:24:9: BORROW: `maybe` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:20:12: borrowed here
        box.items.length()
// STDERR: work.aug:25:9: BORROW: `items` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:20:12: borrowed here
    borrow box:
        items.length()
// STDERR: work.aug:27:9: BORROW: `items` cannot be read while `box` is borrowed, as they may overlap
// STDERR:   related: work.aug:26:12: borrowed here
later():
    items = [1]
    other = [2]
    List<List<int>> all = []
    while true:
        borrow items:
            other.length()
// STDERR: work.aug:34:13: BORROW: `other` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:33:16: borrowed here
            all.length()
// STDERR: work.aug:35:13: BORROW: `all` cannot be read while `items` is borrowed, as they may overlap
// STDERR:   related: work.aug:33:16: borrowed here
        other = items
        borrow all:
            all.append(value=items)
itself(own List<int> owned):
    items = [1]
    borrow items:
        borrow items:
// STDERR: work.aug:42:16: BORROW: `items` cannot be borrowed again while it is borrowed
// STDERR:   related: work.aug:41:12: borrowed here
            pass
        freeze items as frozen
// STDERR: work.aug:44:16: BORROW: `items` cannot be frozen while it is borrowed
// STDERR:   related: work.aug:41:12: borrowed here
        items = [2]
// STDERR: work.aug:45:9: BORROW: `items` cannot be assigned while it is borrowed
// STDERR:   related: work.aug:41:12: borrowed here
    borrow owned:
        take(items=owned)
// STDERR: work.aug:47:20: BORROW: `owned` cannot be moved while it is borrowed
// STDERR:   related: work.aug:46:12: borrowed here
