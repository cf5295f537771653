// Which error a multiple wait or a join reports, and what becomes of the other tasks.

// --- main.aug
import Console and SystemConsole from august.io
import everything from jobs
implement Console with SystemConsole
try:
    scope:
        first = start succeed(n=1)
        endless = start spin()
        broken = start fail(n=2)
        wait for first and broken and endless as a, b, c
        print(value="not reached")
catch Failure e:
    print(value=e.n)
// STDOUT: stopped
// STDOUT: 2
try:
    scope:
        endless = start spin()
        start fail(n=3)
        wait for endless
catch Failure e:
    print(value=e.n)
// STDOUT: stopped
// STDOUT: 3
try:
    scope:
        results = wait for [start fail(n) for n in [4, 5, 6]]
catch Failure e:
    print(value=e.n)
// STDOUT: 4
try:
    scope:
        start fail(n=7)
        start fail(n=8)
catch Failure e:
    print(value=e.n)
// STDOUT: 7
try:
    scope:
        remote = start worker fail(n=9)
        wait for start succeed(n=1) and remote
catch Failure e:
    print(value=e.n)
catch ConcurrencyError e:
    print(value="no worker")
// STDOUT: 9

// --- jobs.aug
import Console from august.io
error Failure(int n)

succeed(int n):
    return n

fail(int n) returns int:
    throw Failure(n)

spin(resolve Console console) returns int:
    try:
        while true:
            pass
    always:
        console.write(value="stopped")
