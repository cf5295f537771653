// Integers, strings and optionals at their edges, in the subset that examples/bootstrap compiles too.

// --- main.aug
least = -9223372036854775808
most = 9223372036854775807
print(value=$"{most + 1} {least - 1} {most * 2} {-least} {0x1f + 0b11}")
// STDOUT: -9223372036854775808 9223372036854775807 -2 -9223372036854775808 34
print(value=$"{7 / -2} {-7 / 2} {7 % -2} {-7 % 2} {least / -1} {least % -1} {1 + 2 * 3 - 4}")
// STDOUT: -3 -3 1 -1 -9223372036854775808 0 3
print(value=$"{least < most} {2 >= 2} {not 1 > 2 and 3 <= 2} {true != false or false}")
// STDOUT: true true false true

word = 'na' + "ïve"
print(value=$"{word} {word.length()} {word == "naïve"} {word != "naive"} {{{word.indexOf(search="ve")}}}")
// STDOUT: naïve 6 true true {4}
print(value=word.indexOf(search="x"))
// STDOUT: null
print(value=(word.indexOf(search="n") otherwise 9) + (word.indexOf(search="z") otherwise 9))
// STDOUT: 9
optional bool known = false
print(value=$"{known} {known == null}")
// STDOUT: false false

for text in ["-12", "9223372036854775807", "9223372036854775808", "-9223372036854775808", "-", "1x"]:
    try:
        print(value=text.parseInteger())
    catch ConversionError error:
        print(value=error)
// STDOUT: -12
// STDOUT: 9223372036854775807
// STDOUT: <ConversionError>
// STDOUT: -9223372036854775808
// STDOUT: <ConversionError>
// STDOUT: <ConversionError>

try:
    data = (-2).bytes(size=2, bigEndian=true).concat(other=258.bytes(size=2, bigEndian=false))
    print(value=$"{data[0]} {data[1]} {data[2]} {data[3]}")
    // STDOUT: 255 254 2 1
    print(value=word.substring(start=2))
    // STDOUT: ïve
    print(value=word.substring(start=3))
catch Error error:
    print(value=error)
    // STDOUT: <IndexError>
