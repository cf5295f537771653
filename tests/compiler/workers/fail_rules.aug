// A worker runs a top-level function over copyable data, and reaches nothing that needs the main thread.

// --- work.aug
extern C rand() returns c_int
interface Meter:
    read() returns int uses C.rand
Dial() implements Meter:
    read():
        unsafe:
            return rand()
Wired(resolve Meter meter) implements Error:
    pass
Dropping() implements Error:
    drop():
        pass
lent(borrow List<int> items, own List<int> more):
    pass
injected(resolve Meter meter):
    Wired()
takes(List<Meter> meters):
    pass
gives() returns Meter:
    return Dial()
fails() unless Dropping and Error:
    pass
reaches():
    gives().read()
all(resolve Meter meter):
    scope:
        start worker meter.read()
// STDERR: work.aug:27:9: WORKER: `Meter.read` is not a top-level function
        start worker lent(items=[1], more=[2])
// STDERR: work.aug:28:9: WORKER: a worker cannot be given `items`
// STDERR:   related: work.aug:13:23: it is `resolve`, `own` or `borrow`
// STDERR: work.aug:28:9: WORKER: a worker cannot be given `more`
// STDERR:   related: work.aug:13:44: it is `resolve`, `own` or `borrow`
        start worker injected()
// STDERR: work.aug:29:9: WORKER: `injected` cannot run in a worker
// STDERR:   related: work.aug:15:1: `injected` leads to `Wired`
// STDERR:   related: work.aug:8:1: `Wired` has `resolve` fields
// STDERR: work.aug:29:9: WORKER: a worker cannot be given `meter`
// STDERR:   related: work.aug:15:24: it is `resolve`, `own` or `borrow`
        start worker takes(meters=[])
// STDERR: work.aug:30:35: WORKER: a worker's argument is copied, which `List<Meter>` cannot be
        start worker gives()
// STDERR: work.aug:31:9: WORKER: a worker's result is copied, which `Meter` cannot be
        start worker fails()
// STDERR: work.aug:32:9: WORKER: a worker's error is copied, which `Dropping` cannot be
// STDERR: work.aug:32:9: WORKER: a worker's error is copied, which `Error` cannot be
        start worker reaches()
// STDERR: work.aug:33:9: WORKER: `reaches` cannot run in a worker
// STDERR:   related: work.aug:23:1: `reaches` leads to `Meter.read`
// STDERR:   related: work.aug:3:5: `Meter.read` leads to `Dial.read`
// STDERR:   related: work.aug:5:5: `Dial.read` leads to `rand`
// STDERR:   related: work.aug:1:10: no descriptor marks `rand` as `workerSafe`
