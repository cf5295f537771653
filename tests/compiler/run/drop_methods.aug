// `drop` runs once, before the owned fields go, with a pending error set aside. Its locals make it visible here.
// TRACE DROPS

// --- main.aug
import everything from parts
try:
    own Engine engine = Engine(left=Valve(), right=Hose())
    throw FileError()
catch FileError e:
    print(value=e)
// STDOUT: drop: parts.aug:Engine
// STDOUT: drop: parts.aug:Witness
// STDOUT: drop: parts.aug:Valve
// STDOUT: drop: parts.aug:Hose
// STDOUT: <FileError>
try:
    own Stalled stalled = Stalled(part=Hose())
catch IndexError e:
    print(value="no drop for an unfinished object")
// STDOUT: drop: parts.aug:Hose
// STDOUT: no drop for an unfinished object
managed = Engine(left=Hose(), right=Valve())
print(value=managed)
// STDOUT: <parts.aug:Engine>
// STDOUT: drop: parts.aug:Engine
// STDOUT: drop: parts.aug:Witness
// STDOUT: drop: parts.aug:Hose
// STDOUT: drop: parts.aug:Valve

// --- parts.aug
interface Part { pass }
Valve() implements Part { pass }
Hose() implements Part { pass }
Witness() implements Part { pass }

Engine(own Part left, own Part right) implements Part:
    drop():
        try:
            throw IndexError()
        catch IndexError e:
            own Witness witness = Witness()

Stalled(own Part part) unless IndexError implements Part:
    initialize:
        throw IndexError()
    drop():
        own Witness witness = Witness()
