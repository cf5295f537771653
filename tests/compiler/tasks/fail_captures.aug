// A running task's inputs are not changed, borrowed, moved or dropped, nor read if it may change them.

// --- work.aug
count(List<int> items) returns int:
    return items.length()
look(borrow List<int> items):
    pass
take(own List<int> items):
    pass
reader(bool flag):
    items = [1]
    scope:
        task = start count(items)
        if flag:
            wait for task
        borrow items:
// STDERR: work.aug:13:16: BORROW: `items` is borrowed while a task holds it
// STDERR:   related: work.aug:10:28: the task takes it here
            items.append(value=1)
// STDERR: work.aug:14:13: CONCURRENCY: `items` is changed while a task holds it
// STDERR:   related: work.aug:10:28: the task takes it here
writer(own List<int> items):
    scope:
        start look(items)
        items.length()
// STDERR: work.aug:18:9: BORROW: `items` is read while a task may be changing it
// STDERR:   related: work.aug:17:20: the task takes it here
        start look(items)
// STDERR: work.aug:19:20: CONCURRENCY: `items` is changed while a task may be changing it
// STDERR:   related: work.aug:17:20: the task takes it here
// STDERR: work.aug:19:20: CONCURRENCY: `items` is given to another task while a task may be changing it
// STDERR:   related: work.aug:17:20: the task takes it here
        take(items)
// STDERR: work.aug:20:14: BORROW: `items` is moved while a task may be changing it
// STDERR:   related: work.aug:17:20: the task takes it here
// STDERR: work.aug:20:14: BORROW: `items` is read while a task may be changing it
// STDERR:   related: work.aug:17:20: the task takes it here
either(bool flag):
    items = [1]
    scope:
        task = start count(items)
        if flag:
            task = start count(items=[2])
        wait for task
        borrow items:
// STDERR: work.aug:28:16: BORROW: `items` is borrowed while a task holds it
// STDERR:   related: work.aug:24:28: the task takes it here
            pass
looped():
    items = [1]
    scope:
        for n in [1, 2]:
            borrow items:
// STDERR: work.aug:34:20: BORROW: `items` is borrowed while a task holds it
// STDERR:   related: work.aug:36:32: the task takes it here
                pass
            task = start count(items)
            wait for task
inner(bool flag):
    scope:
        if flag:
            own List<int> items = [1]
// STDERR: work.aug:41:27: CONCURRENCY: `items` would be dropped while a task may be changing it
// STDERR:   related: work.aug:42:24: the task takes it here
            start look(items)
