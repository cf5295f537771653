// The providers of `august.io`.

// --- main.aug
import everything from august.io
import copy from copying
implement Console with SystemConsole
implement FileReader with LocalFiles
implement FileWriter with LocalFiles
implement Arguments with ProcessArguments
try:
    copy(path="note.txt")
    // STDOUT: 0
    // STDOUT: né
    print(value=read_file(path="absent.txt"))
catch FileError e:
    print(value=e)
    // STDOUT: <FileError>

// --- copying.aug
import everything from august.io

copy(resolve Console console, resolve FileReader reader, resolve FileWriter writer, resolve Arguments words, string path):
    console.write(value=words.read().length())
    writer.write(path, content="né")
    console.write(value=reader.read(path))
