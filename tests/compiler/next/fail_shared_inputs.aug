// Two parameters may map to one input only if it is managed, and one `next` replaces at most one of them.

// --- work.aug
interceptor Swap:
    around(int a, int b) returns int:
        return next(a=b, b=a)
interceptor Pair:
    around(borrow List<int> a, borrow List<int> b):
        next()
[Swap(a=side, b=side)]
// STDERR: work.aug:7:1: NEXT: `side` is mapped to two parameters, and one `next` replaces both
// STDERR:   related: work.aug:3:28: the second is replaced here
area(int side):
    return side
[Pair(a=items, b=items)]
// STDERR: work.aug:10:1: OWN: `items` is `own` or `borrow`, so it cannot be mapped to two parameters
fill(borrow List<int> items):
    pass
interceptor Gate:
    around(int n) returns int:
// STDERR: work.aug:14:5: INTERCEPTOR: `Gate.around` can reach its end without returning `int`
        if n > 0:
            return next()
