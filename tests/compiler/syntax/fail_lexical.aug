// Each mistake in the text is reported, and the next line is still read.

// --- main.aug
a = 1 @ 2
// STDERR: main.aug:1:7: LEX: `@` has no meaning here
b = 1_000
// STDERR: main.aug:2:5: NUMBER: `1_000` is not a number
c = 9223372036854775808
// STDERR: main.aug:3:5: NUMBER: this number does not fit an `int`
d = "zero \0"
// STDERR: main.aug:4:11: TEXT: a string literal cannot hold a NUL character
e = $"lone } brace"
// STDERR: main.aug:5:12: LEX: this `}` closes no `{`
f = $"{}"
// STDERR: main.aug:6:7: INTERPOLATION: braces in a `$` string hold exactly one value
g = "é😀" § 1
// STDERR: main.aug:7:11: LEX: `§` has no meaning here
h = 1e5
// STDERR: main.aug:8:5: NUMBER: `1e5` is not a number
// --- comment.aug
/* never closed
// STDERR: comment.aug:1:1: LEX: this comment is never closed
// --- string.aug
name():
    return "never closed
// STDERR: string.aug:2:12: LEX: this string is never closed
