// --- front.aug
import everything from back
local():
    pass
forward a to local
// STDERR: front.aug:4:14: FORWARD: `local` is not an imported function
forward b to generic
// STDERR: front.aug:5:14: FORWARD: `generic` cannot be forwarded: it is generic
// STDERR:   related: back.aug:1:1: declared here
forward c to owning
// STDERR: front.aug:6:14: FORWARD: `owning` cannot be forwarded: it has `own`, `borrow` or `resolve` in its signature
// STDERR:   related: back.aug:3:1: declared here
forward d to Point
// STDERR: front.aug:7:14: FORWARD: `Point` is not an imported function
// --- back.aug
generic<T>(T value):
    pass
owning(own List<int> items):
    pass
record Point(int x)
