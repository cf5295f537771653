// --- main.aug
import everything from parts
implement Clock with Point
// STDERR: main.aug:2:22: DI: only a class can be a provider, and `Point` is not one
implement Clock with Stopped
// STDERR: main.aug:3:22: DI: `Stopped` does not implement `Clock`
implement Stopped with Stopped
// STDERR: main.aug:4:11: DI: `Stopped` cannot be the key of a binding
implement stopped with Stopped
include Absent
// STDERR: main.aug:6:9: DI: unknown composition `Absent`
include Point
// STDERR: main.aug:7:9: DI: `Point` is not a composition
// STDERR:   related: parts.aug:5:8: declared here
// --- parts.aug
interface Clock:
    pass
interface Marker:
    pass
record Point(int x)
Stopped() implements Marker:
    pass
fetch():
    resolve Clock to clock
// STDERR: parts.aug:9:5: DI: `resolve` fetches a binding only in `main.aug` or a test's setup
test fetch:
    when wired:
        implement stopped with Stopped
        resolve Clock to clock
// STDERR: parts.aug:13:17: DI: nothing is bound to `Clock`
        resolve stoped to other
// STDERR: parts.aug:14:17: DI: unknown binding `stoped`
        it resolves:
            resolve stopped to late
// STDERR: parts.aug:16:13: DI: `resolve` fetches a binding only in `main.aug` or a test's setup
