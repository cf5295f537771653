// A plain extern may be variadic in C, and may return text, which is copied and never freed.

// --- main.aug
import everything from libc
show(a=2.0, b=3.5)
// STDOUT: 2.0 7 3.5 1
print(value=after(text="key" + "=né"))
// STDOUT: =né
print(value=after(text="no sign"))
// STDOUT: broken
print(value=tail(text="é"))
// STDOUT: broken

// --- libc.aug
extern C printf(string format, float a, int n, float b, bool flag) returns c_int
extern C strchr(string text, c_int wanted) returns string

show(float a, float b):
    unsafe:
        printf(format="%.1f %ld %.1f %d\n", a, n=7, b, flag=true)

_find(string text, int byte):
    unsafe:
        try:
            return strchr(text, wanted=c_int(value=byte))
        catch Error failure:
            return "broken"

after(string text):
    return _find(text, byte=61)

tail(string text):
    return _find(text, byte=169)
