// Tests of the generated functions. tests/release/test_adapters.py also holds their streams to `gzip`.

import everything from generated
import decompress from api

/** Feeds the pieces one by one, with room for only a few bytes at a time. */
_stream(List<string> pieces, int windowBits = 31) returns Bytes unless ZlibError and IndexError:
    own Deflater strm = Deflater_new()
    deflateInit2(strm, level=9, method=Z_DEFLATED(), windowBits, memLevel=8, strategy=Z_DEFAULT_STRATEGY())
    packed = "".bytes()
    for piece in pieces:
        next_in = piece.bytes()
        while next_in.length() > 0:
            step = deflate(strm, next_in, avail_out=5, flush=Z_NO_FLUSH())
            packed = packed.concat(other=step.next_out)
            next_in = next_in.slice(start=next_in.length() - step.unread, end=next_in.length())

    result = Z_OK()
    while result != Z_STREAM_END():
        last = deflate(strm, next_in="".bytes(), avail_out=5, flush=Z_FINISH())
        packed = packed.concat(other=last.next_out)
        result = last.result
    return packed

test _stream:
    when "the input comes in pieces":
        packed = _stream(pieces=["one ", "", "two ", "three"])
        it "is one gzip member":
            assertEqual(actual=decompress(data=packed).text(), expected="one two three")
        it "can be inflated a byte at a time, and from a copy made halfway":
            own Inflater strm = Inflater_new()
            inflateInit2(strm, windowBits=31)
            text = inflate(strm, next_in=packed.slice(start=0, end=16), avail_out=99, flush=Z_NO_FLUSH()).next_out
            own Inflater dest = Inflater_new()
            inflateCopy(dest, source=strm)
            inflateEnd(strm)
            for index in 16.until(end=packed.length()):
                next_in = packed.slice(start=index, end=index + 1)
                text = text.concat(other=inflate(strm=dest, next_in, avail_out=99, flush=Z_NO_FLUSH()).next_out)
            assertEqual(actual=text.text(), expected="one two three")
    when "a stream is misused":
        own Deflater strm = Deflater_new()
        it "is refused before it is set up":
            try:
                deflate(strm, next_in="a".bytes(), avail_out=9, flush=Z_FINISH())
                assert(false)
            catch ZlibError failure:
                assertEqual(actual=failure.code, expected=Z_STREAM_ERROR())
        it "cannot be set up twice":
            deflateInit(strm, level=1)
            try:
                deflateInit(strm, level=1)
                assert(false)
            catch ZlibError failure:
                assertEqual(actual=failure.code, expected=-1)
    when "there is a dictionary":
        it "is asked for, and can be read back":
            dictionary = "the quick brown fox".bytes()
            own Deflater strm = Deflater_new()
            deflateInit(strm, level=9)
            deflateSetDictionary(strm, dictionary)
            packed = deflate(strm, next_in=dictionary, avail_out=99, flush=Z_FINISH()).next_out

            own Inflater reader = Inflater_new()
            inflateInit(strm=reader)
            first = inflate(strm=reader, next_in=packed, avail_out=99, flush=Z_NO_FLUSH())
            assertEqual(actual=first.result, expected=Z_NEED_DICT())
            inflateSetDictionary(strm=reader, dictionary)
            assertEqual(actual=inflateGetDictionary(strm=reader), expected=dictionary)
            rest = packed.slice(start=packed.length() - first.unread, end=packed.length())
            assertEqual(actual=inflate(strm=reader, next_in=rest, avail_out=99, flush=Z_FINISH()).next_out, expected=dictionary)
    when "whole buffers go through zlib's own functions":
        it "restores them, and says how much it read":
            packed = compress2(source="hello".bytes(), level=1)
            restored = uncompress2(destLen=5, source=packed.concat(other="more".bytes()))
            assert(restored.dest.text() == "hello" and restored.read == packed.length())
            assertEqual(actual=get_crc_table()[1], expected=0x77073096)
    when "a file is written":
        it "refuses more items than there are bytes":
            own gzFile file = gzopen(arg1="/dev/null", arg2="wb")
            assertEqual(actual=gzfwrite(buf="abcdef".bytes(), size=2, nitems=3, file), expected=3)
            try:
                gzfwrite(buf="abcdef".bytes(), size=2, nitems=4, file)
                assert(false)
            catch ZlibError failure:
                assertEqual(actual=failure.code, expected=-1)
            gzclose_w(file)
