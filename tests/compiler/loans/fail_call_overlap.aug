// An input that a call may change overlaps none of its other inputs, injected ones included.

// --- work.aug
interface Bag:
    merge(Bag other) changes self
Sack() implements Bag:
    merge(Bag other):
        pass
pour(List<int> source, borrow List<int> target):
    pass
swap(borrow List<int> one, borrow List<int> two):
    pass
refill(resolve Bag spare, borrow Bag bag):
    pass
// --- main.aug
import everything from work
implement Bag with Sack shared
items = [1]
borrow items:
    pour(source=items, target=items)
// STDERR: main.aug:5:17: BORROW: `items` may overlap another input, which `pour` needs to itself
// STDERR:   related: main.aug:5:31: lent here
    swap(one=items, two=items)
// STDERR: main.aug:6:25: BORROW: `items` may overlap another input, which `swap` needs to itself
// STDERR:   related: main.aug:6:14: lent here
resolve Bag to bag
borrow bag:
    bag.merge(other=bag)
// STDERR: main.aug:9:21: BORROW: `bag` may overlap another input, which `Bag.merge` needs to itself
// STDERR:   related: main.aug:9:5: lent here
    refill(bag)
// STDERR: main.aug:10:5: BORROW: the injected `spare` may overlap `bag`, which `refill` needs to itself
// STDERR:   related: main.aug:10:12: lent here
