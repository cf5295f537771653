// Fresh and owned values may enter owned slots, and a move on one path leaves the others alone.

// --- parts.aug
interface Part:
    size() returns int
Valve(int width) implements Part:
    size():
        return width
Pipe(own Valve valve, mutable own optional Valve spare) implements Part:
    initialize:
        valve.size()
    size():
        return valve.size()
    refit(own Valve other):
        spare = other
Burst(own Valve valve) implements Error:
    pass
seal(own Part part):
    pass
look(borrow Valve valve):
    pass
make(int width) returns Valve:
    if width > 9:
        return make(width=9)
    valve = Valve(width)
    return valve
build() returns own Valve:
    own Valve valve = make(width=1)
    return valve
numbers() returns List<int>:
    List<int> found = []
    borrow found:
        found.append(value=1)
    return found
either(own Valve valve, bool early):
    try:
        if early:
            seal(part=valve)
            return
    always:
        numbers()
    look(valve)
    own Burst burst = Burst(valve)
    throw burst
once(own Valve valve):
    while true:
        if valve.size() > 0:
            seal(part=valve)
            break
caught(own Valve valve, List<int> items):
    try:
        items[0]
        seal(part=valve)
    catch IndexError error:
        seal(part=valve)
// --- main.aug
import everything from parts
for width in [1, 2]:
    inferred = build()
    look(valve=inferred)
    seal(part=inferred)
own Pipe pipe = Pipe(valve=make(width=2), spare=null)
pipe.refit(other=build())
own List<int> items = numbers()
freeze items as frozen
alias = items
