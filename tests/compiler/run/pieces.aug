// A loop over `split`, `lines` or `words` makes no list, and sees just what the list would hold.

// --- main.aug
import compare from pieces
for text in ["", " ", "a", ",", "a,,b,", "one\r\ntwo\n\n", "\ttab  and space ", "longer-than-eight-bytes, naïve,,x"]:
    print(value=compare(text))
// STDOUT: [] [] [] - -
// STDOUT: [ ] [ ] [ ] -[ ] -
// STDOUT: [a] [a] [a] -[a] -[a]
// STDOUT: [][] [,] [,] -[,] -[,]
// STDOUT: [a][][b][] [a][b,] [a,,b,] -[a,,b,] -[a,,b,]
// STDOUT: [one<two//] [one<two//] [one<two//] -[one][two][] -[one][two]
// STDOUT: [>tab  and space ] [>tab  and space ] [>tab  and space ] -[>tab  and space ] -[tab][and][space]
// STDOUT: [longer-than-eight-bytes][ naïve][][x] [longer-than-eight-bytes, naïve][x] [longer-than-eight-bytes, naïve,,x] -[longer-than-eight-bytes, naïve,,x] -[longer-than-eight-bytes,][naïve,,x]

// The text and the separator are read once, and a loop that runs again starts again.
text = "a b;c d"
separator = ";"
for part in text.split(separator):
    text = "changed"
    separator = " "
    for word in part.words():
        if word == "b":
            break
        print(value=word)
// STDOUT: a
// STDOUT: c
// STDOUT: d
print(value=[piece.hex() for piece in "a-bc".bytes().split(separator="-".bytes())].join(separator=" "))
// STDOUT: 61 6263

// --- pieces.aug
_show(List<string> walked, List<string> listed) returns string:
    if walked.join(separator="|") != listed.join(separator="|") or walked.length() != listed.length():
        return "they differ"

    shown = [$"[{piece}]" for piece in walked].join(separator="")
    for (special, sign) in [("\r\n", "<"), ("\n", "/"), ("\t", ">")]:
        shown = shown.split(separator=special).join(separator=sign)
    return shown

compare(string text) returns string:
    shown = ""
    for separator in [",", ",,", ""]:
        shown = shown + _show(walked=[piece for piece in text.split(separator)], listed=text.split(separator)) + " "
    lines = _show(walked=[line for line in text.lines()], listed=text.lines())
    return $"{shown}-{lines} -{_show(walked=[word for word in text.words()], listed=text.words())}"
