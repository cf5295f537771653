// The methods of string and Bytes, and interpolation.

// --- main.aug
s = "né, " + 'ok'
print(value=s.length())
// STDOUT: 7
print(value=s.utf16Length())
// STDOUT: 6
print(value=s.bytes().hex())
// STDOUT: 6ec3a92c206f6b
print(value="??>".bytes().base64url())
// STDOUT: Pz8-
print(value="a,,b".split(separator=",").join(separator="|"))
// STDOUT: a||b
print(value=s.startsWith(prefix="né") and s.endsWith(suffix="ok"))
// STDOUT: true
print(value="a-b".isToken(min=1, max=3))
// STDOUT: true
print(value="[" + "  x\t".trim() + "]")
// STDOUT: [x]
print(value="a".compare(other="b"))
// STDOUT: -1
print(value="012".isDecimal())
// STDOUT: true
print(value=s == "né, ok")
// STDOUT: true
print(value=s.bytes() == s.bytes())
// STDOUT: true
optional int none = null
print(value=$"{1 + 1} {0.1} {true} {none} {s} {{}}")
// STDOUT: 2 0.10000000000000001 true null né, ok {}
try:
    print(value="aaa".replace(replacement="b", search="aa"))
    // STDOUT: ba
    print(value=s.codePointLength())
    // STDOUT: 6
    print(value="é👩‍👩‍👧".graphemeLength())
    // STDOUT: 2
    print(value="é👩‍👩‍👧".graphemes().length())
    // STDOUT: 2
    print(value="-42".parseInteger())
    // STDOUT: -42
    print(value="1.5e3".parseFloat())
    // STDOUT: 1500
    print(value="010".compareDecimal(other="9"))
    // STDOUT: 1
    print(value=s.bytes().slice(start=5, end=7).text())
    // STDOUT: ok
    print(value=s.bytes().slice(start=0, end=2).text())
catch ConversionError e:
    print(value="cut in a character")
    // STDOUT: cut in a character
catch IndexError e:
    print(value="not reached")
