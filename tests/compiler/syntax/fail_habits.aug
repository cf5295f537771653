// What other languages and pasted text bring is named, and is one mistake each.

// --- branches.aug
sign(int n):
    if n > 0:
        return 1
    elif n < 0:
// STDERR: branches.aug:4:5: SYNTAX: there is no `elif`
        return -1
    elif (n == 0):
// STDERR: branches.aug:6:5: SYNTAX: there is no `elif`
        return 0
    else:
        return 2
def twice(n):
// STDERR: branches.aug:10:1: PARSE: a function is declared without `def`
    return n
// --- numbers.aug
masks():
    a = 0x
// STDERR: numbers.aug:2:9: NUMBER: `0x` is not a number
    b = 0b12
// STDERR: numbers.aug:3:9: NUMBER: `0b12` is not a number
    c = 0x10000000000000000
// STDERR: numbers.aug:4:9: NUMBER: this number has more than the 64 bits of an `int`
// --- pasted.aug
indented():
    return 1
// STDERR: pasted.aug:2:1: LEX: a non-breaking space (U+00A0) has no meaning here
spaced():
    return 1
// STDERR: pasted.aug:4:11: LEX: a non-breaking space (U+00A0) has no meaning here
quoted():
    return “a
// STDERR: pasted.aug:6:12: LEX: a curly quote (U+201C) has no meaning here
