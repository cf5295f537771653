// The methods of `int`.

/** The bits that are set in both. */
[IntAnd] bitAnd(int self, int other) returns int

/** The bits that are set in either. */
[IntOr] bitOr(int self, int other) returns int

/** The bits that are set in just one. */
[IntXor] bitXor(int self, int other) returns int

/** Every bit flipped. */
bitNot(int self) returns int:
    return -1 - self

/** Bits that pass the end are lost, so 64 places or more give 0. A negative count shifts right. */
[IntShiftLeft] shiftLeft(int self, int count) returns int

/** Copies of the sign come in. A negative count shifts left. */
[IntShiftRight] shiftRight(int self, int count) returns int

/** Zeros come in. A negative count shifts left. */
[IntShiftRightUnsigned] shiftRightUnsigned(int self, int count) returns int

/** The smaller of the two. */
min(int self, int other) returns int:
    if other < self:
        return other
    return self

/** The larger of the two. */
max(int self, int other) returns int:
    if other > self:
        return other
    return self

/** The integers from this one up to, but without, `end`. A `for` over them makes no list. */
[IntUntil] until(int self, int end) returns List<int>

/** The integers from this one down to `last`, included. A `for` over them makes no list. */
[IntDownTo] downTo(int self, int last) returns List<int>

/** Its digits in a base from 2 to 36, in lower case, after a `-` if it is negative. */
[IntInBase] inBase(int self, int base) returns string unless ConversionError

/** The text of the one code point that has this number. */
[IntCharacter] character(int self) returns string unless ConversionError

/** In 1 to 8 bytes, which must hold it either with or without a sign. */
[IntBytes] bytes(int self, int size, bool bigEndian) returns Bytes unless ConversionError
