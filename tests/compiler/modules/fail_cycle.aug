// --- even.aug
import odd from odd
even(int n) returns bool:
    return n == 0 or odd(n=n - 1)
// --- odd.aug
import even from even
// STDERR: odd.aug:1:8: MODULE: files import one another: odd.aug -> even.aug -> odd.aug
odd(int n) returns bool:
    return n != 0 and even(n=n - 1)
