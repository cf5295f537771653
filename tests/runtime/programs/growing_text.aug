// A long string that is extended shares its buffer with the result, and no holder of either can tell.

// --- main.aug
import everything from texts
base = repeated(word="0123456789", times=30)
first = base + "first"
second = base + "second"
longer = first + "!"
print(value=$"{base.length()} {first.endsWith(suffix="9first")} {second.endsWith(suffix="9second")}")
// STDOUT: 300 true true

// C sees each end where it should, and the string can still grow afterwards.
print(value=$"{measure(text=base)} {measure(text=first)} {measure(text=longer)} {measure(text=longer + "?")}")
// STDOUT: 300 305 306 307
print(value=measure(text=longer))
// STDOUT: 306

// It equals, and hashes like, a string of the same bytes that was made in one piece.
whole = [base, "first"].join(separator="")
print(value=whole == first and {whole: 1}.contains(key=first) and not {whole: 1}.contains(key=longer))
// STDOUT: true
print(value=(first + first).split(separator="first").length())
// STDOUT: 3

try:
    scope:
        copied = start worker repeated(word=first, times=4)
        print(value=(wait for copied) == whole + whole + whole + whole)
        // STDOUT: true
catch ConcurrencyError error:
    pass

// --- texts.aug
extern C strlen(string text) returns int

measure(string text) uses C.strlen:
    unsafe:
        return strlen(text)

repeated(string word, int times):
    text = ""
    while times > 0:
        text = text + word
        times = times - 1
    return text
