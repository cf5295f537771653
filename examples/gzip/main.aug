// A gzip filter: compresses standard input to standard output, or with `-d` restores it. Its memory does not grow.
import StandardInput and StandardOutput and SystemErrorConsole from august.io
import ZlibError from zlib
import pack and unpack from filter

errors = SystemErrorConsole()
options = arguments().join(separator=" ")
if options != "" and options != "-d":
    errors.write(value="usage: gzip [-d] < INPUT > OUTPUT")
    exit(status=2)

output = StandardOutput()
try:
    if options == "-d":
        unpack(input=StandardInput(), output)
    else:
        pack(input=StandardInput(), output)
    output.flush()
catch ZlibError error:
    errors.write(value=$"gzip: {error.message}")
    exit(status=1)
catch FileError error:
    errors.write(value=$"gzip: {error.path}: {error.reason}")
    exit(status=1)
