// A compiler from a subset of August to x86-64 Linux executables, written in that subset. See README.md.

import LocalFiles and LocalFolders and SystemErrorConsole from august.io
import CompileError from source
import compile from compiler

errors = SystemErrorConsole()
words = arguments()
if words.length() != 2:
    errors.write(value="usage: bootstrap FOLDER OUTPUT")
    exit(status=2)

try:
    content = compile(files=LocalFiles(), root=words[0])
    LocalFiles().writeBytes(path=words[1], content)
    LocalFolders().setPermissions(path=words[1], permissions=0b111101101)
    return
catch CompileError error:
    errors.write(value=$"{error.place.path}:{error.place.line}:{error.place.column}: {error.message}")
catch FileError error:
    errors.write(value=$"{error.path}: {error.reason}")
catch Error error:
    errors.write(value="the compiler has a bug, and stopped with this error:")
    errors.write(value=error)
exit(status=1)
