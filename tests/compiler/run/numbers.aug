// Integers wrap and divide toward zero; floats print as %g.

// --- main.aug
big = 9223372036854775807
print(value=big + 1)
// STDOUT: -9223372036854775808
least = -9223372036854775808
print(value=-least)
// STDOUT: -9223372036854775808
print(value=big * 2)
// STDOUT: -2
print(value=-7 / 2)
// STDOUT: -3
print(value=-7 % 2)
// STDOUT: -1
print(value=2.0 / 3.0)
// STDOUT: 0.666667
print(value=2500000.0)
// STDOUT: 2.5e+06
print(value=0.00002)
// STDOUT: 2e-05
print(value=1 + 0.5)
// STDOUT: 1.5
print(value=2 == 2.0)
// STDOUT: true
print(value=big > big - 1)
// STDOUT: true
print(value=not 1 < 2 and true)
// STDOUT: false
float w = 9
print(value=w / 2)
// STDOUT: 4.5
print(value=w.isFinite())
// STDOUT: true
down = -1
zero = 0
try:
    print(value=least / down)
    // STDOUT: -9223372036854775808
    print(value=least % down)
    // STDOUT: 0
    print(value=c_int(value=7) + c_int(value=8))
    // STDOUT: 15
    print(value=int(value=c_int(value=-5)))
    // STDOUT: -5
    print(value=0.1.float32() == 0.1)
    // STDOUT: false
    print(value=1 / zero)
catch ArithmeticError e:
    print(value=e)
    // STDOUT: <ArithmeticError>
catch ConversionError e:
    print(value="not reached")
try:
    print(value=1.0 / -0.0)
catch ArithmeticError e:
    print(value="floats too")
    // STDOUT: floats too
try:
    print(value=c_int(value=2147483648))
catch ConversionError e:
    print(value=e)
    // STDOUT: <ConversionError>
