// An owned value outlasts the tasks that use it, even where its block ends before their scope does.
// TRACE DROPS

// --- main.aug
import Console and SystemConsole from august.io
import everything from parts
implement Console with SystemConsole
scope:
    try:
        own Pump pump = Pump()
        running = start pump.run()
        other = start tick()
        wait for start tick()
        fail()
        wait for running
    catch IndexError e:
        print(value="caught")
// STDOUT: tick
// STDOUT: tick
// STDOUT: the pump stops
// STDOUT: drop: parts.aug:Pump
// STDOUT: caught
scope:
    for round in [1, 2]:
        start inspect(pump=makePump())
    if true:
        start makePump().report()
    print(value="the scope ends")
// STDOUT: inspected
// STDOUT: drop: parts.aug:Pump
// STDOUT: inspected
// STDOUT: drop: parts.aug:Pump
// STDOUT: in order
// STDOUT: drop: parts.aug:Pump
// STDOUT: the scope ends

// --- parts.aug
import Console from august.io
interface Part { pass }

Pump() implements Part:
    run(resolve Console console):
        try:
            while true:
                pass
        always:
            console.write(value="the pump stops")
    report(resolve Console console):
        console.write(value="in order")

makePump() returns own Pump:
    return Pump()

inspect(resolve Console console, borrow Pump pump):
    console.write(value="inspected")

tick(resolve Console console):
    console.write(value="tick")

fail():
    throw IndexError()
