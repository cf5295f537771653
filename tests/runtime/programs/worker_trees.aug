// Workers start workers and tasks of their own, far more than there are threads, and a cancellation reaches them all.

// --- main.aug
import everything from jobs
try:
    print(value=count(depth=5).length())
    // STDOUT: 32
    scope:
        endless = start worker hold(depth=3)
        failing = start failLater()
catch Error error:
    print(value=error)
    // STDOUT: <IndexError>

// --- jobs.aug
count(int depth) returns string:
    if depth == 0:
        return "x"
    scope:
        left = start worker count(depth=depth - 1)
        right = start count(depth=depth - 1)
        wait for left and right to a and b
        return a + b

hold(int depth):
    while depth == 0:
        pass
    scope:
        inWorker = start worker hold(depth=depth - 1)
        inTask = start hold(depth=depth - 1)
        wait for inWorker

failLater():
    turns = 0
    while turns < 3000000:
        turns = turns + 1
    throw IndexError()
