// A `drop` that locks cannot run inside a `lock` block.

// --- work.aug
interface Lease { pass }
Session(Shared<List<int>> log) implements Lease:
    drop() changes self:
        lock log as ids:
            ids.append(value=1)
close(own Lease lease):
    pass
// --- main.aug
import everything from work
log = Shared(value=[0])
own Session outer = Session(log)
own List<own Session> kept = []
lock log as ids:
    own Session inner = Session(log)
// STDERR: main.aug:6:17: CONCURRENCY: this ends a value whose `drop` may lock, while a lock is held
// STDERR:   related: main.aug:5:6: locked here
lock log as ids:
    close(lease=outer)
// STDERR: main.aug:8:5: CONCURRENCY: this ends a value whose `drop` may lock, while a lock is held
// STDERR:   related: main.aug:7:6: locked here
lock log as ids:
    own Session moved = Session(log)
    kept.append(value=moved)
