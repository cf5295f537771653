// A managed variable is changed only inside a `borrow` block.

// --- work.aug
interface Counter:
    bump() changes self
Tally(mutable int count) implements Counter:
    bump():
        count = count + 1
fill(borrow List<int> items):
    pass
// --- main.aug
import everything from work
items = [1]
items.append(value=2)
// STDERR: main.aug:3:1: BORROW: `items` is changed here, but is neither owned nor borrowed
fill(items)
// STDERR: main.aug:4:6: BORROW: `items` is changed here, but is neither owned nor borrowed
tally = Tally(count=0)
tally.bump()
// STDERR: main.aug:6:1: BORROW: `tally` is changed here, but is neither owned nor borrowed
tally.count = 3
// STDERR: main.aug:7:1: BORROW: `tally` is changed here, but is neither owned nor borrowed
borrow items:
    tally.bump()
// STDERR: main.aug:9:5: BORROW: `tally` is changed here, but is neither owned nor borrowed
items.append(value=3)
// STDERR: main.aug:10:1: BORROW: `items` is changed here, but is neither owned nor borrowed
