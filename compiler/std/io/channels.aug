// Input and output a piece at a time, so that a file of any size needs little memory.
//
// A stream is one of C's, so native code that uses the standard streams stays in order with these. Its address is kept in
// `Bytes` that nobody else sees, and that closing clears in place.

/** A source of lines or blocks. Each read gives null at the end. */
capability Input:
    /** The next line, without its LF or CRLF. One that is not UTF-8 is an error, after which reading can go on. */
    readLine() returns optional string unless FileError uses Input.readLine
    /** The next line as it is, without its LF or CRLF. */
    readLineBytes() returns optional Bytes unless FileError uses Input.readLineBytes
    /** The next `size` bytes, or fewer at the end. A size of 0 always gives empty bytes. */
    readBlock(int size) returns optional Bytes unless FileError uses Input.readBlock
    /** All that is left, which may be nothing. */
    readAll() returns Bytes unless FileError uses Input.readAll

/** A destination. What is written may wait in a buffer until `flush`, or until the stream or the program ends. */
capability Output:
    write(Bytes data) unless FileError uses Output.write
    /** Adds no line end. */
    writeText(string text) unless FileError uses Output.writeText
    flush() unless FileError uses Output.flush

/** A file that is being written. If its owner ends first and the last write fails, the program stops. */
capability OutputFile extends Output:
    /** Writes what waits, and closes the file. */
    close() unless FileError uses OutputFile.close

/** The process's standard input. */
StandardInput() implements Input:
    readLine():
        return _readLine(stream=_standard(number=0), path="standard input")
    readLineBytes():
        return _readLineBytes(stream=_standard(number=0), path="standard input")
    readBlock(int size):
        return _readBlock(stream=_standard(number=0), path="standard input", size)
    readAll():
        return _readAll(stream=_standard(number=0), path="standard input")

/** The process's standard output. */
StandardOutput() implements Output:
    write(Bytes data):
        _write(stream=_standard(number=1), path="standard output", data)
    writeText(string text):
        _writeText(stream=_standard(number=1), path="standard output", text)
    flush():
        _flush(stream=_standard(number=1), path="standard output")

/** The process's standard error. */
StandardError() implements Output:
    write(Bytes data):
        _write(stream=_standard(number=2), path="standard error", data)
    writeText(string text):
        _writeText(stream=_standard(number=2), path="standard error", text)
    flush():
        _flush(stream=_standard(number=2), path="standard error")

openInput(string path) returns own Input unless FileError:
    return _InputFile(stream=_open(path, mode="rb"), path)

openOutput(string path, bool appends) returns own OutputFile unless FileError:
    if appends:
        return _OutputFile(stream=_open(path, mode="ab"), path)
    return _OutputFile(stream=_open(path, mode="wb"), path)

_InputFile(Bytes stream, string path) implements Input:
    readLine():
        return _readLine(stream, path)
    readLineBytes():
        return _readLineBytes(stream, path)
    readBlock(int size):
        return _readBlock(stream, path, size)
    readAll():
        return _readAll(stream, path)
    drop():
        _release(stream, path)

_OutputFile(Bytes stream, string path) implements OutputFile:
    write(Bytes data):
        _write(stream, path, data)
    writeText(string text):
        _writeText(stream, path, text)
    flush():
        _flush(stream, path)
    close():
        _close(stream, path)
    drop():
        _release(stream, path)

// `path` is only for errors.
[StreamStandard] _standard(int number) returns Bytes
[StreamOpen] _open(string path, string mode) returns Bytes unless FileError
[StreamReadLine] _readLine(Bytes stream, string path) returns optional string unless FileError
[StreamReadLineBytes] _readLineBytes(Bytes stream, string path) returns optional Bytes unless FileError
[StreamReadBlock] _readBlock(Bytes stream, string path, int size) returns optional Bytes unless FileError
[StreamReadAll] _readAll(Bytes stream, string path) returns Bytes unless FileError
[StreamWrite] _write(Bytes stream, string path, Bytes data) unless FileError
[StreamWrite] _writeText(Bytes stream, string path, string text) unless FileError
[StreamFlush] _flush(Bytes stream, string path) unless FileError
[StreamClose] _close(Bytes stream, string path) unless FileError
[StreamRelease] _release(Bytes stream, string path)
