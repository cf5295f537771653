// A collection that owns its elements is itself owned, and gives them no second owner.

// --- work.aug
interface Part { pass }
Valve() implements Part:
    turn() changes self:
        pass
seal(own Valve valve):
    pass
count(List<own Valve> valves):
    return valves.length()
managed():
    List<own Valve> valves = []
// STDERR: work.aug:10:21: OWN: the variable `valves` owns its elements, so it must be owned
// STDERR: work.aug:10:30: OWN: this value is owned, so it cannot enter the managed variable `valves`
common(own List<own Valve> valves, Valve other, own Valve mine):
    valves.append(value=other)
// STDERR: work.aug:12:25: OWN: the owned parameter `value` cannot take `other`, which may be in use elsewhere
    valves.append(value=mine)
    mine.turn()
// STDERR: work.aug:14:5: OWN: `mine` was moved
// STDERR:   related: work.aug:13:25: moved here
    alias = valves[0]
// STDERR: work.aug:15:13: OWN: this value is owned, so it cannot enter the managed variable `alias`
    seal(valve=valves[0])
// STDERR: work.aug:16:16: OWN: this value cannot be moved out of what owns it
    for valve in valves:
        seal(valve)
// STDERR: work.aug:18:14: OWN: `valve` cannot be moved out of what owns it
    nested = [valves]
// STDERR: work.aug:19:5: OWN: `List<List<own Valve>>` cannot hold what must be owned, such as a native resource
// STDERR: work.aug:19:14: OWN: `List<List<own Valve>>` cannot hold what must be owned, such as a native resource
// STDERR: work.aug:19:15: OWN: `valves` is owned, so it cannot enter a collection
readOnly(List<own Valve> valves):
    for valve in valves:
        valve.turn()
// STDERR: work.aug:22:9: BORROW: `valve` is changed here, but is neither owned nor borrowed
// STDERR: work.aug:22:9: MUTABILITY: `valve` is read-only, so it cannot be changed
// STDERR:   related: work.aug:21:9: a name bound by a pattern, loop or arm is read-only
overlap(borrow List<own Valve> all, borrow Valve one):
    overlap(all, one=all[0])
// STDERR: work.aug:24:22: BORROW: this value may overlap `all`, which `overlap` needs to itself
// STDERR:   related: work.aug:24:13: lent here
held(own Valve valve):
    scope:
        start valve.turn()
        valve = Valve()
// STDERR: work.aug:28:9: BORROW: `valve` is replaced while a task may be changing it
// STDERR:   related: work.aug:27:15: the task takes it here
