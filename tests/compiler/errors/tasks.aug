// A task's errors arise where it is awaited, so a `try` around each wait is enough.

// --- work.aug
risky(int n) returns int:
    return 10 / n
// --- main.aug
import risky from work
scope:
    one = start risky(n=1)
    two = start risky(n=2)
    try:
        wait for one and two to a and b
    catch ArithmeticError error:
        pass
scope:
    for n in [1, 2]:
        task = start risky(n)
        try:
            wait for task
        catch ArithmeticError error:
            pass
scope:
    List<Task<int>> tasks = []
    for n in [1, 2]:
        task = start risky(n)
        borrow tasks:
            tasks.append(value=task)
    try:
        wait for tasks
    catch ArithmeticError error:
        pass
scope:
    tasks = [start risky(n) for n in [1, 2]]
    try:
        wait for tasks
    catch ArithmeticError error:
        pass
try:
    scope:
        tasks = [start risky(n=1), start risky(n=2)]
        for task in tasks:
            print(value=wait for task)
catch ArithmeticError error:
    pass
