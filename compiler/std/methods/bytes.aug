// The methods of `Bytes`. Text and bytes are laid out alike, so some share a function of the runtime.

/** The number of bytes. */
[TextLength] length(Bytes self) returns int

/** The byte at a position, from 0 to 255. `data[index]` means the same. */
[BytesGet] get(Bytes self, int index) returns int unless IndexError

/** The byte at a position, or null past either end. */
[BytesAt] at(Bytes self, int index) returns optional int

/** From `start` up to `end`, or to their own end. */
slice(Bytes self, int start, optional int end) returns Bytes unless IndexError:
    return self._slice(start, end=end otherwise self.length())

[BytesSlice] _slice(Bytes self, int start, int end) returns Bytes unless IndexError

/** -1, 0 or 1, in dictionary order. */
[TextCompare] compare(Bytes self, Bytes other) returns int

/** Whether the bytes open with `prefix`. */
[TextStartsWith] startsWith(Bytes self, Bytes prefix) returns bool

/** Whether the bytes close with `suffix`. */
[TextEndsWith] endsWith(Bytes self, Bytes suffix) returns bool

/** The first position of `search`, at `start` or later. */
[TextIndexOf] indexOf(Bytes self, Bytes search, int start = 0) returns optional int

/** The last position of `search`. */
[TextLastIndexOf] lastIndexOf(Bytes self, Bytes search) returns optional int

/** Whether `search` occurs in the bytes. */
contains(Bytes self, Bytes search) returns bool:
    return self.indexOf(search) != null

/** The pieces between the separators. An empty separator does not split. */
[TextSplit] split(Bytes self, Bytes separator) returns List<Bytes>

/** These bytes, then the others. */
concat(Bytes self, Bytes other) returns Bytes:
    return [self, other].join()

/** All the pieces, with `separator` between them if it is given. */
[BytesJoin] join(List<Bytes> self, optional Bytes separator) returns Bytes

/** The bytes, `times` times over. */
[TextRepeat] repeat(Bytes self, int times) returns Bytes unless ConversionError

/** One byte for each integer, which must be from 0 to 255. */
[BytesFromIntegers] bytes(List<int> self) returns Bytes unless ConversionError

/** Each byte, from 0 to 255. */
integers(Bytes self) returns List<int>:
    return [byte for byte in self]

/** The integer of 1 to 8 bytes at `offset`, read with no sign. One of 8 bytes keeps its bits. */
[BytesReadUnsigned] readUnsigned(Bytes self, int offset, int size, bool bigEndian) returns int unless IndexError

/** The integer of 1 to 8 bytes at `offset`, in two's complement. */
readSigned(Bytes self, int offset, int size, bool bigEndian) returns int unless IndexError:
    spare = 64 - size * 8
    return self.readUnsigned(offset, size, bigEndian).shiftLeft(count=spare).shiftRight(count=spare)

/** The IEEE 754 number of 4 or 8 bytes at `offset`. */
[BytesReadFloat] readFloat(Bytes self, int offset, int size, bool bigEndian) returns float unless IndexError

/** The text that the bytes spell in UTF-8. */
[BytesText] text(Bytes self) returns string unless ConversionError

/** The same, with U+FFFD for whatever is not UTF-8. */
[BytesLossyText] lossyText(Bytes self) returns string

/** Two hexadecimal digits for each byte, in lower case. */
[BytesHex] hex(Bytes self) returns string

/** In the URL-safe base 64, without padding. */
[BytesBase64Url] base64url(Bytes self) returns string
