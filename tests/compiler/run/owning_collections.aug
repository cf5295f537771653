// An owned variable that is assigned, and a collection that owns its elements, drop each value once and on time.

// --- parts.aug
interface Part { pass }
Valve(int id, Shared<List<int>> log) implements Part:
    mutable int turns = 0
    drop() changes self:
        lock log as ids:
            ids.append(value=id)
make(int id, Shared<List<int>> log) returns own Valve unless IndexError:
    if id < 0:
        throw IndexError()
    return Valve(id, log)
turn(borrow Valve valve):
    valve.turns = valve.turns + 1
count<T>(List<own T> items):
    return items.length()
Rack(own List<own Valve> valves) implements Part:
    pass
flush(borrow Shared<List<int>> log):
    text = "dropped"
    lock log as ids:
        for id in ids:
            text = text + $" {id}"
        ids.clear()
    return text
// --- main.aug
import everything from parts
log = Shared(value=List<int>())
show = ""
try:
    own Valve valve = Valve(id=1, log)
    valve = make(id=2, log)
    valve = valve
    own Valve other = valve
    valve = Valve(id=3, log)
    valve.drop()
    valve = make(id=4, log)
    valve = make(id=-1, log)
catch IndexError error:
    borrow log { show = flush(log) }
print(value=show)
// STDOUT: dropped 1 3 4 2
try:
    own List<own Valve> valves = [make(id, log) for id in [1, 2, 3]]
    own Valve fourth = Valve(id=4, log)
    valves.append(value=fourth)
    valves.set(index=0, value=Valve(id=5, log))
    for valve in valves:
        turn(valve)
    turn(valve=valves[1])
    print(value=valves[1].turns + count(items=valves))
    // STDOUT: 6
    last = valves.pop()
    valves.removeAt(index=1)
    valves.insert(index=9, value=make(id=6, log))
catch IndexError error:
    borrow log { show = flush(log) }
print(value=show)
// STDOUT: dropped 1 2 5 3 4 6
try:
    own Map<string, own Valve> named = {"a": make(id=1, log), "b": make(id=2, log), "a": make(id=3, log)}
    named.set(key="b", value=Valve(id=4, log))
    match named["a"]:
        when some valve:
            turn(valve)
        when null:
            pass
    named.take(key="a")
    own List<own Valve> valves = [Valve(id=5, log), Valve(id=6, log)]
    valves.clear()
    own Rack rack = Rack(valves=[Valve(id=7, log)])
    own List<own Valve> unfinished = [Valve(id=8, log), make(id=-1, log)]
catch IndexError error:
    borrow log { show = flush(log) }
print(value=show)
// STDOUT: dropped 1 2 3 5 6 4 7 8
