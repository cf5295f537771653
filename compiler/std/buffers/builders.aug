// Text and bytes that are put together piece by piece, in time proportional to the result.
//
// A builder keeps `Bytes` of its own as storage, and writes into them in place. Nobody else ever sees that value.

/** Takes text, piece by piece. */
interface TextSink:
    append(string text) changes self

/** Takes bytes, piece by piece. */
interface ByteSink:
    append(Bytes data) changes self

/** Collects text. */
TextBuilder() implements TextSink:
    mutable Bytes _storage = "".bytes()
    mutable int _length = 0

    append(string text):
        _storage = _putText(storage=_storage, used=_length, text)
        _length = _length + text.length()

    /** The number of bytes so far. */
    length() returns int:
        return _length

    /** Forgets the text, and keeps its room. */
    clear():
        _length = 0

    /** The text so far. */
    text() returns string:
        return _text(storage=_storage, used=_length)

/** Collects bytes. */
BytesBuilder() implements ByteSink:
    mutable Bytes _storage = "".bytes()
    mutable int _length = 0

    append(Bytes data):
        _storage = _put(storage=_storage, used=_length, data)
        _length = _length + data.length()

    /** Appends text as UTF-8. */
    appendText(string text):
        _storage = _putText(storage=_storage, used=_length, text)
        _length = _length + text.length()

    /** Appends a value from 0 to 255. */
    appendByte(int value) unless ConversionError:
        if value < 0:
            throw ConversionError()
        self.appendInteger(value, size=1, bigEndian=false)

    /** Appends an integer in 1 to 8 bytes, which must hold it either with or without a sign. */
    appendInteger(int value, int size, bool bigEndian) unless ConversionError:
        _storage = _putInteger(storage=_storage, used=_length, value, size, bigEndian)
        _length = _length + size

    /** Appends an IEEE 754 number of 4 or 8 bytes. */
    appendFloat(float value, int size, bool bigEndian) unless ConversionError:
        self.append(data=value.bytes(size, bigEndian))

    /** Overwrites bytes that were appended, such as a length that was not known at the time. */
    replace(int offset, Bytes data) unless IndexError:
        if offset < 0 or offset > _length - data.length():
            throw IndexError()
        _storage = _put(storage=_storage, used=offset, data)

    /** The byte at a position. */
    get(int index) returns int unless IndexError:
        if index >= _length:
            throw IndexError()
        return _storage[index]

    /** The number of bytes so far. */
    length() returns int:
        return _length

    /** Forgets the bytes, and keeps their room. */
    clear():
        _length = 0

    /** The bytes so far. */
    bytes() returns Bytes:
        return _bytes(storage=_storage, used=_length)

// Each writes after the first `used` bytes, and gives the storage, which is a larger copy if room was short.
[StoragePut] _put(Bytes storage, int used, Bytes data) returns Bytes
[StoragePut] _putText(Bytes storage, int used, string text) returns Bytes
[StoragePutInteger] _putInteger(Bytes storage, int used, int value, int size, bool bigEndian) returns Bytes unless ConversionError

// Each copies the first `used` bytes.
[StorageText] _text(Bytes storage, int used) returns string
[StorageBytes] _bytes(Bytes storage, int used) returns Bytes
