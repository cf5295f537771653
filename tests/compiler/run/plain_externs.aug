// An extern without a descriptor calls the C function of its name.

// --- main.aug
import strlen and labs and abs and sqrt from libc
try:
    unsafe:
        print(value=strlen(text="né" + "!"))
        // STDOUT: 4
        print(value=labs(n=-5000000000))
        // STDOUT: 5000000000
        print(value=abs(n=c_int(value=-3)))
        // STDOUT: 3
        print(value=sqrt(x=2))
        // STDOUT: 1.41421
catch ConversionError e:
    pass

// --- libc.aug
extern C strlen(string text) returns int
extern C labs(int n) returns int
extern C abs(c_int n) returns c_int
extern C sqrt(float x) returns float
