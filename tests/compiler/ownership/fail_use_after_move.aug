// A value is gone if any path, or an earlier pass of a loop, has moved it.

// --- work.aug
take(own List<int> items):
    pass
risky(own List<int> items):
    items[0]
straight(own List<int> items):
    take(items)
    take(items)
// STDERR: work.aug:7:10: OWN: `items` was moved
// STDERR:   related: work.aug:6:10: moved here
branch(own List<int> items, bool early):
    if early and items.length() > 0:
        take(items)
    items.length()
// STDERR: work.aug:11:5: OWN: `items` was moved
// STDERR:   related: work.aug:10:14: moved here
loop(own List<int> items):
    for n in [1, 2]:
        take(items)
// STDERR: work.aug:14:14: OWN: `items` was moved
// STDERR:   related: work.aug:14:14: moved here, in an earlier pass
caught(own List<int> items):
    try:
        risky(items)
    catch IndexError error:
        items.length()
// STDERR: work.aug:19:9: OWN: `items` was moved
// STDERR:   related: work.aug:17:15: moved here
finally(own List<int> items):
    try:
        take(items)
        return
    always:
        items.length()
// STDERR: work.aug:25:9: OWN: `items` was moved
// STDERR:   related: work.aug:22:14: moved here
wrapped(own List<int> items):
    state = Shared(value=items)
    items.length()
// STDERR: work.aug:28:5: OWN: `items` was moved
// STDERR:   related: work.aug:27:26: moved here
started(own List<int> items):
    scope:
        start take(items)
        items.length()
// STDERR: work.aug:32:9: OWN: `items` was moved
// STDERR:   related: work.aug:31:20: moved here
frozen(own List<int> items):
    freeze items as fixed
    take(items)
// STDERR: work.aug:35:10: OWN: the owned parameter `items` cannot take `items`, which may be in use elsewhere
// STDERR:   related: work.aug:34:5: freezing it ended its ownership
viewed(own optional List<int> items):
    match items:
        when some view:
            own optional List<int> moved = items
            view.length()
// STDERR: work.aug:40:13: OWN: `items` was moved
// STDERR:   related: work.aug:39:44: moved here
        when null:
            pass
