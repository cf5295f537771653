// `start` needs a scope, and neither `always` nor `lock` blocks may switch tasks.

// --- work.aug
import Console from august.io
idle():
    pass
open() returns own List<int>:
    return [1]
waits():
    scope:
        start idle()
unscoped():
    start idle()
// STDERR: work.aug:10:5: CONCURRENCY: `start` must be inside a `scope` block
    scope:
        start open()
// STDERR: work.aug:12:9: CONCURRENCY: `open` cannot be started, as its result is owned
cleanup():
    scope:
        try:
            idle()
        always:
            start idle()
// STDERR: work.aug:18:13: CONCURRENCY: `start` cannot be used in an `always` block
            return
// STDERR: work.aug:19:13: CONCURRENCY: `return` cannot be used in an `always` block
// --- main.aug
import everything from work
import SystemConsole from august.io
state = Shared(value=[1])
other = Shared(value=[2])
scope:
    task = start idle()
    lock state as items:
        lock other as more:
// STDERR: main.aug:8:14: CONCURRENCY: `lock` cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
            pass
        start idle()
// STDERR: main.aug:10:9: CONCURRENCY: `start` cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
        wait for task
// STDERR: main.aug:11:9: CONCURRENCY: `wait for` cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
        print(value=1)
// STDERR: main.aug:12:9: CONCURRENCY: `print` cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
        SystemConsole().write(value=1)
// STDERR: main.aug:13:9: CONCURRENCY: `SystemConsole.write`, which uses `Console.write`, cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
        waits()
// STDERR: main.aug:14:9: CONCURRENCY: `waits` cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
// STDERR:   related: work.aug:8:9: it leads to this `start`
        exit(status=0)
// STDERR: main.aug:15:9: CONCURRENCY: `exit` cannot be used while a lock is held
// STDERR:   related: main.aug:7:10: locked here
