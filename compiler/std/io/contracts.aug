// The capabilities through which declarations reach the outside world, and their providers.

/** Writes lines to standard output. */
capability Console:
    write<T>(T value) uses Console.write

/** Reads whole text files. */
capability FileReader:
    read(string path) returns string unless FileError uses FileReader.read

/** Creates or replaces whole text files. */
capability FileWriter:
    write(string path, string content) unless FileError uses FileWriter.write

/** Reads the command line, without the program's name. */
capability Arguments:
    read() returns List<string> uses Arguments.read

SystemConsole() implements Console:
    write<T>(T value):
        print(value)

LocalFiles() implements FileReader, FileWriter:
    read(string path):
        return read_file(path)
    write(string path, string content):
        write_file(path, content)

ProcessArguments() implements Arguments:
    read():
        return arguments()
