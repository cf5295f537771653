// --- tasks.aug
work():
    return 1
run(int count):
    scope:
        a = start count
// STDERR: tasks.aug:5:19: CONCURRENCY: only a call of a declared function or method can be started
        b = start worker IndexError()
// STDERR: tasks.aug:6:26: WORKER: only a call of a declared function can be started
        c = wait for count
// STDERR: tasks.aug:7:22: CONCURRENCY: `wait for` needs a task or a list of tasks, not `int`
        first = start work()
        second = start work()
        wait for first and second to x and y and z
// STDERR: tasks.aug:10:38: CONCURRENCY: there are 3 names for 2 results
    lock count as value:
// STDERR: tasks.aug:11:10: CONCURRENCY: `lock` needs a `Shared`, not `int`
        pass
