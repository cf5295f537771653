// --- layers.aug
import Console from august.io
interceptor Positive:
    around(int n) returns int:
        return next(m=1)
// STDERR: layers.aug:4:21: NEXT: `around` has no parameter `m`
// STDERR:   related: layers.aug:3:5: `around` is declared here
interceptor Logged<R>(resolve Console console):
    around() returns R:
        return next()
interceptor Empty(int level):
// STDERR: layers.aug:8:13: INTERCEPTOR: `Empty` needs a method `around`, with a body and no type parameters
// STDERR: layers.aug:8:19: INTERCEPTOR: an interceptor's header has only `resolve` parameters
    pass
[Positive]
// STDERR: layers.aug:10:1: INTERCEPTOR: `Positive` needs `n`, which `unmapped` does not have
unmapped(int count) returns int:
    return count
[Positive(n=cuont)]
// STDERR: layers.aug:13:13: INTERCEPTOR: `misspelt` has no parameter `cuont`
misspelt(int count) returns int:
    return count
[Positive]
// STDERR: layers.aug:16:1: INTERCEPTOR: `n` is `string`, but `Positive` takes it as `int`
// STDERR:   related: layers.aug:3:16: declared here
mistyped(string n) returns int:
    return 1
[Positive]
// STDERR: layers.aug:19:1: INTERCEPTOR: `Positive` returns `int`, but `misreturned` returns `string`
// STDERR:   related: layers.aug:3:5: declared here
misreturned(int n) returns string:
    return ""
[Logged]
// STDERR: layers.aug:22:1: DI: `Logged` depends on `Console`, and `lacking` has no `resolve` parameter for it
// STDERR:   related: layers.aug:5:39: the dependency is declared here
lacking():
    layer = Positive()
// STDERR: layers.aug:24:13: INTERCEPTOR: the interceptor `Positive` cannot be constructed
[unmapped]
// STDERR: layers.aug:25:1: INTERCEPTOR: `unmapped` is not an interceptor
// STDERR:   related: layers.aug:11:1: declared here
tagged():
    pass
[Postive]
// STDERR: layers.aug:28:2: INTERCEPTOR: unknown interceptor `Postive`
unknown():
    pass
