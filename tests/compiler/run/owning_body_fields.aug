// A body field that owns its elements is owned by its object, and ends with it, also if the constructor fails.

// --- parts.aug
interface Part:
    pass
Valve(int id, Shared<List<int>> log) implements Part:
    drop() changes self:
        lock log as ids:
            ids.append(value=id)
Rack(Shared<List<int>> log, int divisor) unless ArithmeticError implements Part:
    List<own Valve> _valves = [Valve(id=1, log)]
    int share = 10 / divisor
    mutable Map<int, own Valve> _spares = {2: Valve(id=2, log)}
    add(int id):
        _valves.append(value=Valve(id, log))
    discardSpares():
        _spares = {}
// --- main.aug
import everything from parts
log = Shared(value=List<int>())
for divisor in [1, 0]:
    try:
        own Rack rack = Rack(log, divisor)
        rack.add(id=3)
        rack.discardSpares()
    catch ArithmeticError error:
        pass
text = ""
lock log as ids:
    text = [$"{id}" for id in ids].join(separator=" ")
print(value=text)
// STDOUT: 2 1 3 1
