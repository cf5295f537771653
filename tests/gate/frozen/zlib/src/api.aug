import nativeDeflate and nativeInflate and nativeCrc32 and nativeAdler32 from bindings
import ZlibError from errors

/** Compresses into the zlib format, at a level from 0 (stored) to 9 (smallest). */
compress(Bytes data, int level = 6) returns Bytes unless ZlibError:
    unsafe:
        return nativeDeflate(data, level, gzip=false)

/** Compresses into the gzip format, with no name or time in the header. */
gzip(Bytes data, int level = 6) returns Bytes unless ZlibError:
    unsafe:
        return nativeDeflate(data, level, gzip=true)

/** Restores one stream of either format. Fails as soon as the output passes `limit` bytes. */
decompress(Bytes data, int limit = 67108864) returns Bytes unless ZlibError:
    unsafe:
        return nativeInflate(data, limit)

/** The CRC-32 that gzip and PNG use. */
crc32(Bytes data) returns int:
    unsafe:
        return nativeCrc32(data)

/** The Adler-32 checksum that the zlib format uses. */
adler32(Bytes data) returns int:
    unsafe:
        return nativeAdler32(data)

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
