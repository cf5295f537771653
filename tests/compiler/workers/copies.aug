// A worker gets copies of data, so its parent is free to change the originals.

// --- work.aug
record Job(string name, List<int> sizes)
error Failed(int code, List<string> reasons)
interface Meter:
    read() returns int
Dial() implements Meter:
    read():
        return 1
run(Job job, List<int> extra) returns Map<string, int>:
    if extra.length() > 9:
        throw Failed(code=1, reasons=[])
    Meter meter = Dial()
    return {job.name: meter.read()}
// --- main.aug
import everything from work
extra = [1]
try:
    scope:
        task = start worker run(job=Job(name="a", sizes=[]), extra)
        borrow extra:
            extra.append(value=2)
        wait for task
catch Error error:
    pass
