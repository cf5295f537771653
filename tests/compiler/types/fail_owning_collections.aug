// Only a list or a map owns, and nothing copies what it owns.

// --- work.aug
interface Valve { pass }
copies(own List<own Valve> valves, own Map<int, own Valve> byNumber, own Set<own Valve> set):
// STDERR: work.aug:2:82: OWN: only the elements of a `List` and the values of a `Map` can be `own`
    valves.slice(start=0)
// STDERR: work.aug:3:12: OWN: `slice` would give a second owner to the elements of `List<own Valve>`
    byNumber.values()
// STDERR: work.aug:4:14: OWN: `values` would give a second owner to the elements of `Map<int, own Valve>`
    for entry in byNumber:
// STDERR: work.aug:5:18: ITERATION: `for` cannot walk a map that owns its values
        pass
    List<Valve> plain = valves
// STDERR: work.aug:7:25: TYPE: expected `List<Valve>`, found `List<own Valve>`
