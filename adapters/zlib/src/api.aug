// Whole buffers at a time, over the generated functions.

import BytesBuilder from august.buffers
import ZlibError and Deflater and Inflater and Deflater_new and Inflater_new from generated
import deflateInit2 and deflate and inflateInit2 and inflate and inflateReset and crc32_z and adler32_z from generated
import Z_NO_FLUSH and Z_FINISH and Z_STREAM_END and Z_NEED_DICT and Z_BUF_ERROR and Z_DATA_ERROR from generated
import Z_DEFLATED and Z_DEFAULT_STRATEGY and MAX_WBITS from generated

/** Compresses into the zlib format, at a level from 0 (stored) to 9 (smallest). */
compress(Bytes data, int level = 6) returns Bytes unless ZlibError:
    return _deflateAll(data, level, windowBits=MAX_WBITS())

/** Compresses into the gzip format, with no name or time in the header. */
gzip(Bytes data, int level = 6) returns Bytes unless ZlibError:
    return _deflateAll(data, level, windowBits=MAX_WBITS() + 16)

/** Restores a zlib stream, or all the members of a gzip file. Fails as soon as the output passes `limit` bytes. */
decompress(Bytes data, int limit = 67108864) returns Bytes unless ZlibError:
    if limit < 0:
        throw ZlibError(code=-1, message="`limit` cannot be negative")

    // With 32 added, zlib tells the two formats apart by itself.
    own Inflater strm = Inflater_new()
    inflateInit2(strm, windowBits=MAX_WBITS() + 32)
    own BytesBuilder output = BytesBuilder()
    offset = 0

    while true:
        next_in = _piece(data, offset)
        step = inflate(strm, next_in, avail_out=_room(used=output.length()), flush=Z_NO_FLUSH())
        offset = offset + next_in.length() - step.unread
        output.append(data=step.next_out)

        if output.length() > limit:
            throw ZlibError(code=Z_BUF_ERROR(), message="the output is larger than the limit")
        if step.result == Z_BUF_ERROR():
            throw ZlibError(code=Z_BUF_ERROR(), message="the data is cut short")
        if step.result == Z_NEED_DICT():
            throw ZlibError(code=Z_NEED_DICT(), message="need dictionary")
        if step.result != Z_STREAM_END():
            continue

        // A gzip file is a series of members, and inflate stops after each.
        if offset == data.length():
            break
        if not (_startsGzip(data, offset=0) and _startsGzip(data, offset)):
            throw ZlibError(code=Z_DATA_ERROR(), message="more data follows the compressed stream")
        inflateReset(strm)
    return output.bytes()

/** The CRC-32 that gzip and PNG use. */
crc32(Bytes data) returns int:
    // Only a length can be refused, and `size_t` holds any.
    try:
        return crc32_z(crc=0, buf=data)
    catch ZlibError failure:
        return -1

/** The Adler-32 checksum that the zlib format uses. */
adler32(Bytes data) returns int:
    try:
        return adler32_z(adler=1, buf=data)
    catch ZlibError failure:
        return -1

_deflateAll(Bytes data, int level, int windowBits) returns Bytes unless ZlibError:
    if level < 0 or level > 9:
        throw ZlibError(code=-1, message="`level` must be from 0 to 9")

    own Deflater strm = Deflater_new()
    deflateInit2(strm, level, method=Z_DEFLATED(), windowBits, memLevel=8, strategy=Z_DEFAULT_STRATEGY())
    own BytesBuilder output = BytesBuilder()
    offset = 0

    while true:
        next_in = _piece(data, offset)
        flush = Z_NO_FLUSH()
        if offset + next_in.length() == data.length():
            flush = Z_FINISH()

        step = deflate(strm, next_in, avail_out=_room(used=next_in.length()), flush)
        offset = offset + next_in.length() - step.unread
        output.append(data=step.next_out)
        if step.result == Z_STREAM_END():
            break
    return output.bytes()

/** zlib counts in 32 bits, and what it leaves unread is copied again, so the input goes in pieces. */
_piece(Bytes data, int offset) returns Bytes:
    end = data.length()
    if end - offset > 32768:
        end = offset + 32768
    try:
        return data.slice(start=offset, end)
    catch IndexError failure:
        return "".bytes()

/** Room for output: little for small data, and never so much that passing a limit costs memory. */
_room(int used) returns int:
    if used > 258048:
        return 262144
    return used + 4096

_startsGzip(Bytes data, int offset) returns bool:
    return data.at(index=offset) == 0x1F and data.at(index=offset + 1) == 0x8B

_refusal(Bytes data, int limit = 100) returns string:
    try:
        decompress(data, limit)
        return "none"
    catch ZlibError failure:
        return $"{failure.code}: {failure.message}"

test compress:
    when "the input is known":
        it "gives the bytes of the format":
            assertEqual(actual=compress(data="hello".bytes()).hex(), expected="789ccb48cdc9c90700062c0215")
        it "refuses a level that does not exist":
            try:
                compress(data="hello".bytes(), level=10)
                assert(false)
            catch ZlibError failure:
                assertEqual(actual=failure.code, expected=-1)

test gzip:
    when "the input is known":
        it "ends with the checksum and the length":
            packed = gzip(data="123456789".bytes()).hex()
            assert(packed.startsWith(prefix="1f8b08") and packed.endsWith(suffix="2639f4cb09000000"))

test decompress:
    when "the data is sound":
        it "restores both formats" for text in [("",), ("día",)]:
            assertEqual(actual=decompress(data=compress(data=text.bytes())).text(), expected=text)
            assertEqual(actual=decompress(data=gzip(data=text.bytes())).text(), expected=text)
        it "restores an output that just fits the limit":
            text = "abc"
            while text.length() < 50000:
                text = text + text
            assert(decompress(data=compress(data=text.bytes()), limit=text.length()).text() == text)
    when "a gzip file was appended to":
        one = gzip(data="one ".bytes())
        two = gzip(data="two".bytes())
        it "restores every member, empty ones too":
            assertEqual(actual=decompress(data=[one, gzip(data="".bytes()), two].join()).text(), expected="one two")
        it "counts the limit over all of them":
            assertEqual(actual=_refusal(data=one.concat(other=two), limit=7), expected="none")
            assertEqual(actual=_refusal(data=one.concat(other=two), limit=6), expected="-5: the output is larger than the limit")
        it "notices a last member that is cut":
            assertEqual(actual=_refusal(data=one.concat(other=two.slice(start=0, end=12))), expected="-5: the data is cut short")
        it "refuses anything else after a member, or after a zlib stream":
            zlib = compress(data="two".bytes())
            for data in [one.concat(other="junk".bytes()), one.concat(other=zlib), zlib.concat(other=two), zlib.concat(other=zlib)]:
                assertEqual(actual=_refusal(data), expected="-3: more data follows the compressed stream")
    when "the data is not":
        packed = compress(data="hello".bytes())
        it "stops at the limit":
            assertEqual(actual=_refusal(data=packed, limit=4), expected="-5: the output is larger than the limit")
        it "notices a cut":
            assertEqual(actual=_refusal(data=packed.slice(start=0, end=9)), expected="-5: the data is cut short")
        it "notices another format":
            assertEqual(actual=_refusal(data="hello".bytes()), expected="-3: incorrect header check")

test crc32:
    when "the input is known":
        it "gives the check value":
            assertEqual(actual=crc32(data="123456789".bytes()), expected=3421780262)

test adler32:
    when "the input is known":
        it "gives the check values":
            assertEqual(actual=adler32(data="Wikipedia".bytes()), expected=300286872)
            assertEqual(actual=adler32(data="".bytes()), expected=1)
