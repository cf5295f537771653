// Tasks may share what they only read, and an awaited task lets go of its inputs.

// --- work.aug
count(List<int> items) returns int:
    return items.length()
fill(borrow List<int> items):
    items.append(value=1)
bump(borrow Shared<List<int>> state):
    lock state as items:
        fill(items)
make() returns List<int>:
    return [1]
// --- main.aug
import everything from work
own Shared<List<int>> state = Shared(value=[0])
items = [1]
scope:
    one = start count(items)
    two = start count(items)
    print(value=items.length())
    wait for one and two
    borrow items:
        writer = start fill(items)
        wait for writer
    start bump(state)
    start bump(state)
    start count(items)
    for n in [1, 2]:
        List<int> part = []
        borrow part:
            part.append(value=n)
        start count(items=part)
    own List<int> mine = [1]
    start fill(items=mine)
    maker = start make()
    made = wait for maker
    borrow made:
        fill(items=made)
borrow items:
    fill(items)
