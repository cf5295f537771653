// A wait for a list does not end the tasks that have been taken out of it.

// --- jobs.aug
grow(borrow List<int> items):
    items.append(value=1)
    return 1
count(List<int> items):
    return items.length()
discard<T>(borrow List<T> items):
    items.pop()
popped(own List<int> items):
    scope:
        own List<Task<int>> jobs = [start grow(items)]
        jobs.pop()
        wait for jobs
        items.clear()
// STDERR: jobs.aug:13:9: BORROW: `items` is read while a task may be changing it
// STDERR:   related: jobs.aug:10:48: the task takes it here
// STDERR: jobs.aug:13:9: CONCURRENCY: `items` is changed while a task may be changing it
// STDERR:   related: jobs.aug:10:48: the task takes it here
lent(own List<int> items):
    scope:
        own List<Task<int>> jobs = [start grow(items)]
        discard(items=jobs)
        wait for jobs
        items.clear()
// STDERR: jobs.aug:19:9: BORROW: `items` is read while a task may be changing it
// STDERR:   related: jobs.aug:16:48: the task takes it here
// STDERR: jobs.aug:19:9: CONCURRENCY: `items` is changed while a task may be changing it
// STDERR:   related: jobs.aug:16:48: the task takes it here
inLaterPass():
    items = [1]
    scope:
        own List<Task<int>> jobs = []
        for round in [1, 2]:
            jobs.clear()
            jobs.append(value=start count(items))
        wait for jobs
        borrow items:
// STDERR: jobs.aug:28:16: BORROW: `items` is borrowed while a task holds it
// STDERR:   related: jobs.aug:26:43: the task takes it here
            items.clear()
// STDERR: jobs.aug:29:13: CONCURRENCY: `items` is changed while a task holds it
// STDERR:   related: jobs.aug:26:43: the task takes it here
afterTheWait(own List<int> items):
    scope:
        own List<Task<int>> jobs = [start grow(items)]
        wait for jobs
        jobs.clear()
        items.clear()
fromAnother(own List<int> items):
    scope:
        own List<Task<int>> jobs = [start grow(items)]
        own List<Task<int>> others = [start count(items=[1])]
        others.clear()
        wait for jobs
        items.clear()
// --- main.aug
import everything from jobs
