// `mapWorkers` takes only the name of a function that starts nothing itself.

// --- main.aug
import mapWorkers and Transformation from august.collections
import everything from jobs
Transformation<int, int> kept = double
try:
    mapWorkers(values=[1], concurrency=1, chunkSize=1, transformation=double)
    mapWorkers(values=[1], concurrency=1, chunkSize=1, transformation=(int value) => double(value))
// STDERR: main.aug:6:71: WORKER_MAP: `mapWorkers` takes the name of a top-level function
    mapWorkers(values=[1], concurrency=1, chunkSize=1, transformation=kept)
// STDERR: main.aug:7:71: WORKER_MAP: `mapWorkers` takes the name of a top-level function
    mapWorkers(values=[1], concurrency=1, chunkSize=1, transformation=Halver())
// STDERR: main.aug:8:71: WORKER_MAP: `mapWorkers` takes the name of a top-level function
    mapWorkers(values=[1], concurrency=1, chunkSize=1, transformation=delegating)
// STDERR: main.aug:9:71: WORKER: `delegating` may start tasks or workers of its own
catch Error error:
    pass

// --- jobs.aug
import Transformation from august.collections

double(int value):
    return value * 2

Halver() implements Transformation<int, int>:
    apply(int value):
        return value / 2

delegating(int value):
    return _inTask(value)

_inTask(int value):
    scope:
        return wait for start double(value)
