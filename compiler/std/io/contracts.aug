// The capabilities through which declarations reach the outside world, and their providers.

import Input and OutputFile and openInput and openOutput from channels

/** Writes lines to standard output. */
capability Console:
    write<T>(T value) uses Console.write

/** Writes lines to standard error. */
capability ErrorConsole:
    write<T>(T value) uses ErrorConsole.write

/** Reads whole text files. */
capability FileReader:
    read(string path) returns string unless FileError uses FileReader.read

/** Creates or replaces whole text files. */
capability FileWriter:
    write(string path, string content) unless FileError uses FileWriter.write

/** Reads files of any content. */
capability ByteReader:
    /** The whole file. */
    readBytes(string path) returns Bytes unless FileError uses ByteReader.readBytes
    /** A stream of the file, which is closed when its owner ends. */
    open(string path) returns own Input unless FileError uses ByteReader.open

/** Writes files of any content. */
capability ByteWriter:
    /** Creates or replaces a whole file. If that fails, the file is as it was. */
    writeBytes(string path, Bytes content) unless FileError uses ByteWriter.writeBytes
    /** A stream into a new or emptied file. */
    create(string path) returns own OutputFile unless FileError uses ByteWriter.create
    /** A stream that adds to a file's end, and creates it if need be. */
    append(string path) returns own OutputFile unless FileError uses ByteWriter.append

/** Reads the command line, without the program's name. */
capability Arguments:
    read() returns List<string> uses Arguments.read

/** The process's standard output. */
SystemConsole() implements Console:
    write<T>(T value):
        print(value)

/** The process's standard error. */
SystemErrorConsole() implements ErrorConsole:
    write<T>(T value):
        _printError(value)

/** The files of this machine. A relative path starts at the working folder. */
LocalFiles() implements FileReader, FileWriter, ByteReader, ByteWriter:
    read(string path):
        return read_file(path)
    write(string path, string content):
        write_file(path, content)
    readBytes(string path):
        return _readBytes(path)
    writeBytes(string path, Bytes content):
        _writeBytes(path, content)
    open(string path) returns own Input:
        return openInput(path)
    create(string path) returns own OutputFile:
        return openOutput(path, appends=false)
    append(string path) returns own OutputFile:
        return openOutput(path, appends=true)

/** The process's command line. */
ProcessArguments() implements Arguments:
    read():
        return arguments()

[PrintError] _printError<T>(optional T value)
[FileReadBytes] _readBytes(string path) returns Bytes unless FileError
[WriteFile] _writeBytes(string path, Bytes content) unless FileError
