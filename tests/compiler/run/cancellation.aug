// A failing task cancels the others, which run their drops and `always` but no `catch`.
// TRACE DROPS

// --- main.aug
import Console and SystemConsole from august.io
import everything from work
implement Console with SystemConsole
try:
    scope:
        own D kept = D()
        a = start endless()
        b = start fail()
        c = start never(part=B())
catch IndexError e:
    print(value="caught")
// STDOUT: drop: work.aug:B
// STDOUT: drop: work.aug:A
// STDOUT: always
// STDOUT: drop: work.aug:D
// STDOUT: caught
try:
    scope:
        d = start never(part=B())
        fail()
catch IndexError e:
    print(value="the body failed")
    // STDOUT: drop: work.aug:B
    // STDOUT: the body failed

// --- work.aug
import Console from august.io

interface Part { pass }
A() implements Part { pass }
B() implements Part { pass }
D() implements Part { pass }

endless(resolve Console console):
    try:
        own A a = A()
        while true:
            pass
    catch Error e:
        console.write(value="not caught")
    always:
        console.write(value="always")

fail():
    throw IndexError()

never(resolve Console console, own Part part):
    console.write(value="never begun")
