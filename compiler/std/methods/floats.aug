// The methods of `float`. Those that give an `int` fail for NaN, and for what is outside its range.

/** Whether it is neither infinite nor NaN. */
[FloatIsFinite] isFinite(float self) returns bool

/** Rounded to binary32. */
[FloatToSingle] float32(float self) returns float unless ConversionError

/** Without its sign. */
[FloatAbs] abs(float self) returns float

/** The square root of a number that is not negative. */
[FloatSqrt] sqrt(float self) returns float unless ArithmeticError

/** Rounded towards zero. */
[FloatTruncate] truncate(float self) returns int unless ConversionError

/** Rounded down. */
floor(float self) returns int unless ConversionError:
    whole = self.truncate()
    if self < whole:
        return whole - 1
    return whole

/** Rounded up. */
ceiling(float self) returns int unless ConversionError:
    whole = self.truncate()
    if self > whole:
        return whole + 1
    return whole

/** The nearest integer. A half goes away from zero. */
round(float self) returns int unless ConversionError:
    whole = self.truncate()
    // Adding a half instead could itself round up.
    return whole + ((self - whole) * 2).truncate()

/** The nearest integer. A half goes to the even one. */
roundEven(float self) returns int unless ConversionError:
    whole = self.truncate()
    if (self - whole).abs() == 0.5 and whole % 2 == 0:
        return whole
    return self.round()

/** With the fewest digits that read back as the same number. */
[FloatShortest] shortest(float self) returns string

/** With 0 to 100 decimals, as in `3.14`. */
[FloatFixed] fixed(float self, int decimals) returns string unless ConversionError

/** With one digit, 0 to 100 decimals and an exponent, as in `3.14e+00`. */
[FloatScientific] scientific(float self, int decimals) returns string unless ConversionError

/** As an IEEE 754 number of 4 or 8 bytes. Four must not turn a finite number into infinity. */
[FloatBytes] bytes(float self, int size, bool bigEndian) returns Bytes unless ConversionError
