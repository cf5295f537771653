// A task that may have been cancelled has no result, so a later wait for it raises whatever cancelled it.

// --- main.aug
import everything from work

// The caught failure of a sibling.
scope:
    first = start load(index=5)
    second = start one()
    try:
        wait for first
    catch IndexError error:
        pass
    wait for second
// STDERR: main.aug:11:5: THROWS: `load` can throw `IndexError`, and nothing catches it
// STDERR:   related: work.aug:9:12: `load` throws it here

// A task that starts after the failure is not cancelled by it, nor is one whose sibling was seen to succeed.
scope:
    third = start load(index=5)
    try:
        wait for third
    catch IndexError error:
        pass
    wait for start one()
scope:
    fourth = start load(index=5)
    fifth = start one()
    try:
        wait for fourth
    catch IndexError error:
        return
    wait for fifth

// A multiple wait cancels its other tasks, in whatever scope they are.
scope:
    outer = start one()
    scope:
        inner = start load(index=5)
        try:
            wait for inner and outer
        catch IndexError error:
            pass
    wait for outer
// STDERR: main.aug:39:5: THROWS: `load` can throw `IndexError`, and nothing catches it
// STDERR:   related: work.aug:9:12: `load` throws it here

// An error that leaves a block cancels the tasks that use the block's owned values.
scope:
    own List<Task<int>> tasks = []
    try:
        own Part part = Valve()
        tasks.append(value=start part.size())
        load(index=5)
        wait for tasks
    catch IndexError error:
        pass
    wait for tasks
// STDERR: main.aug:51:5: THROWS: this can throw `ConcurrencyError`, and nothing catches it

// --- work.aug
interface Part:
    size() returns int

Valve() implements Part:
    size():
        return 1

load(int index):
    return [7][index]

one():
    return 1
