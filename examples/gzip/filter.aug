// zlib works in steps. Each is offered some input and some room, and says how much of the input it left unread.

import Input and Output from august.io
import everything from zlib

/** Writes the input as one gzip member. */
pack(Input input, Output output) unless ZlibError and FileError:
    own Deflater strm = Deflater_new()
    deflateInit2(strm, level=6, method=Z_DEFLATED(), windowBits=_gzipWindow(), memLevel=8, strategy=Z_DEFAULT_STRATEGY())

    pending = "".bytes()
    flush = Z_NO_FLUSH()
    while true:
        if pending.length() == 0 and flush != Z_FINISH():
            pending = _read(input)
            if pending.length() == 0:
                flush = Z_FINISH()

        step = deflate(strm, next_in=pending, avail_out=_blockSize(), flush)
        output.write(data=step.next_out)
        if step.result == Z_STREAM_END():
            return
        pending = _last(data=pending, count=step.unread)

/** Restores every member of a gzip file. */
unpack(Input input, Output output) unless ZlibError and FileError:
    own Inflater strm = Inflater_new()
    inflateInit2(strm, windowBits=_gzipWindow())

    pending = "".bytes()
    isBetweenMembers = false
    while true:
        if pending.length() == 0:
            pending = _read(input)
        if pending.length() == 0 and isBetweenMembers:
            return

        step = inflate(strm, next_in=pending, avail_out=_blockSize(), flush=Z_NO_FLUSH())
        output.write(data=step.next_out)
        pending = _last(data=pending, count=step.unread)

        // With room to write in, a step gets nowhere only for want of input.
        if step.result == Z_BUF_ERROR():
            throw ZlibError(code=step.result, message="the input is cut short")
        isBetweenMembers = step.result == Z_STREAM_END()
        if isBetweenMembers:
            inflateReset(strm)

_blockSize():
    return 65536

/** zlib takes 16 more than the window's size to mean gzip's format. */
_gzipWindow():
    return MAX_WBITS() + 16

/** Empty at the end. */
_read(Input input):
    return input.readBlock(size=_blockSize()) otherwise "".bytes()

_last(Bytes data, int count) unless ZlibError:
    try:
        return data.slice(start=data.length() - count, end=data.length())
    catch IndexError error:
        throw ZlibError(code=Z_STREAM_ERROR(), message="zlib left more unread than it was given")
