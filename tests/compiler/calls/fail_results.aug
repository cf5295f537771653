// --- results.aug
empty():
// STDERR: results.aug:1:1: INFERENCE: the result of `empty` cannot be inferred: it returns only empty collections
    return []
growing(int n):
// STDERR: results.aug:3:1: INFERENCE: the result of `growing` cannot be inferred: its type would have to contain itself
    if n == 0:
        return null
    return (growing(n=n - 1),)
conflicting(bool flag):
    if flag:
        return 1
    return "one"
// STDERR: results.aug:10:12: TYPE: expected `int`, found `string`
partial(bool flag):
// STDERR: results.aug:11:1: TYPE: `partial` can reach its end without returning `int`
    if flag:
        return 1
bare() returns int:
    return
// STDERR: results.aug:15:5: TYPE: `bare` must return `int`
broken() returns int:
// STDERR: results.aug:16:1: TYPE: `broken` can reach its end without returning `int`
    while true:
        break
unwanted() returns void:
    return 1
// STDERR: results.aug:20:12: TYPE: expected `void`, found `int`
// STDERR:   related: results.aug:19:20: the result is declared here
unexpected():
    return (int n) => n
// STDERR: results.aug:22:12: CALLBACK: a function can be a value only where an interface is expected
