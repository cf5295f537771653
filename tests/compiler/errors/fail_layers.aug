// A layer's errors join those of its target.

// --- work.aug
error Refused()
interceptor Positive<R>:
    around(int n) returns R:
        if n < 1:
            throw Refused()
        return next()
[Positive]
double(int n) returns int unless FileError:
    return n * 2
// --- main.aug
import double from work
try:
    double(n=1)
// STDERR: main.aug:3:5: THROWS: `double` can throw `Refused`, and nothing catches it
// STDERR:   related: work.aug:7:1: `double` calls `Positive.around`
// STDERR:   related: work.aug:5:13: `Positive.around` throws it here
catch FileError error:
    pass
