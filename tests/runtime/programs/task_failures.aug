// Which error a wait or a join reports, and how far a cancellation reaches.

// --- main.aug
import Console and SystemConsole from august.io
import everything from work
implement Console with SystemConsole

// Waiting for a cancelled task reports the sibling that failed, and the join then has nothing left to report.
try:
    scope:
        a = start spin(name="a")
        b = start fail(code=1)
        try:
            wait for a
        catch Failed error:
            print(value=error.code)
        c = start seven()
        print(value=wait for c)
catch Failed error:
    print(value="reported twice")
// STDOUT: a ends
// STDOUT: 1
// STDOUT: 7

// A cancellation reaches the tasks of the cancelled task's own scopes, even while it waits for one.
try:
    scope:
        d = start parent()
        e = start failLater(code=2)
catch Failed error:
    print(value=error.code)
// STDOUT: child ends
// STDOUT: parent ends
// STDOUT: 2

// A multiple wait cancels and joins the rest, in whatever scope they are.
try:
    scope:
        f = start spin(name="f")
        scope:
            g = start failLater(code=3)
            try:
                wait for g and f
            catch Failed error:
                print(value=error.code)
catch Failed error:
    print(value="reported twice")
// STDOUT: f ends
// STDOUT: 3

// A cancelled task finishes its cleanup, loops and tasks included.
try:
    scope:
        h = start tidy()
        i = start failLater(code=4)
catch Failed error:
    print(value=error.code)
// STDOUT: 7000
// STDOUT: 4

// --- work.aug
import Console from august.io
error Failed(int code)

seven():
    return 7

fail(int code):
    throw Failed(code)

failLater(int code):
    turns = 0
    while turns < 1000:
        turns = turns + 1
    throw Failed(code)

spin(resolve Console console, string name):
    try:
        while true:
            pass
    always:
        console.write(value=name + " ends")

parent(resolve Console console):
    try:
        scope:
            child = start spin(name="child")
            wait for child
    always:
        console.write(value="parent ends")

sevens():
    total = 0
    while total < 7000:
        scope:
            next = start seven()
            total = total + wait for next
    return total

tidy(resolve Console console):
    try:
        while true:
            pass
    always:
        console.write(value=sevens())
