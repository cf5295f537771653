// --- libc.aug
extern C labs(int n) returns int
extern C sum(List<int> items) returns int
// STDERR: libc.aug:2:24: FFI: a plain `extern C` function cannot take `List<int>`
extern C pick<T>(T value)
// STDERR: libc.aug:3:10: FFI: a plain `extern C` function cannot be generic
extern C risky() unless FileError
// STDERR: libc.aug:4:25: FFI: a plain `extern C` function cannot throw
extern C take(own string text)
// STDERR: libc.aug:5:26: FFI: a plain `extern C` function cannot have `own`, `borrow` or `resolve` parameters
extern C maybe() returns optional int
// STDERR: libc.aug:6:26: FFI: a plain `extern C` function cannot return `optional int`
extern C value boxed(int n) returns int
// STDERR: libc.aug:7:16: FFI: the runtime has no `extern C value` function `boxed`
extern C resource Socket
// STDERR: libc.aug:8:19: NATIVE_ABI: no descriptor says how to release the resource `Socket`
outside():
    return labs(n=1)
// STDERR: libc.aug:10:12: FFI: `labs` is native code, so it can only be called inside `unsafe`
