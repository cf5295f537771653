// Clauses are tried in order, and `always` runs on every way out.

// --- main.aug
import Console and SystemConsole from august.io
import everything from faults
implement Console with SystemConsole
for kind in [0, 1, 2, 3]:
    try:
        raise(kind)
        print(value="fine")
    catch Jammed e:
        print(value=e.tray)
    catch Fault e:
        print(value=e.reason())
    catch Error e:
        print(value=e)
// STDOUT: fine
// STDOUT: 4
// STDOUT: hot
// STDOUT: <IndexError>
print(value=computedFirst())
// STDOUT: always
// STDOUT: 1
for n in [1, 2, 3]:
    try:
        try:
            if n == 1:
                continue
            if n == 2:
                break
        always:
            print(value=$"inner {n}")
    always:
        print(value=$"outer {n}")
// STDOUT: inner 1
// STDOUT: outer 1
// STDOUT: inner 2
// STDOUT: outer 2
try:
    try:
        throw Jammed(tray=1)
    catch Jammed e:
        throw FileError()
    catch FileError e:
        print(value="a sibling clause is bypassed")
    always:
        throw Jammed(tray=2)
catch Jammed e:
    print(value=e.tray)
    // STDOUT: 2
catch FileError e:
    print(value="replaced")
try:
    throw Wrapped<Data>(cause=5)
catch Wrapped<string> e:
    print(value="not text")
catch Wrapped<int> e:
    print(value=e.cause + 1)
    // STDOUT: 6
catch Error e:
    print(value="not reached")

// --- faults.aug
import Console from august.io

interface Fault extends Error:
    reason() returns string

error Jammed(int tray)
error Wrapped<T>(T cause)

Overheated() implements Fault:
    reason():
        return "hot"

raise(int kind):
    if kind == 1:
        throw Jammed(tray=4)
    if kind == 2:
        throw Overheated()
    if kind == 3:
        throw IndexError()

computedFirst(resolve Console console):
    n = 1
    try:
        return n
    always:
        n = 2
        console.write(value="always")
