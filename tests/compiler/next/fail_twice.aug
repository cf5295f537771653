// No path may call `next` twice, through loops and catches too.

// --- layers.aug
interceptor Twice<R>:
    around(bool flag) returns R:
        if flag:
            next()
        return next()
// STDERR: layers.aug:5:16: NEXT: `next` may already have been called
// STDERR:   related: layers.aug:4:13: it is called here
interceptor Loop:
    around():
        for n in [1, 2]:
            next()
// STDERR: layers.aug:9:13: NEXT: `next` may already have been called
// STDERR:   related: layers.aug:9:13: here, in an earlier pass of the loop
interceptor Retry<R>:
    around() returns R:
        try:
            return next()
        catch Error error:
            return next()
// STDERR: layers.aug:15:20: NEXT: `next` may already have been called
// STDERR:   related: layers.aug:13:20: it is called here
