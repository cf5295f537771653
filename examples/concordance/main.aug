// Indexes a text in SQLite, reports on its words, and compresses the report with zlib.
//
// usage: concordance [FILE [WORD]]

import Database and SqliteError and openDatabase from sqlite
import ZlibError and crc32 and decompress and gzip from zlib
import index and report from concordance

path = arguments().at(index=0) otherwise "gettysburg.txt"
word = arguments().at(index=1) otherwise "nation"
try:
    own Database database = openDatabase(path=":memory:")
    index(database, text=read_file(path))
    text = report(database, word)
    print(value=text)

    packed = gzip(data=text.bytes(), level=9)
    intact = crc32(data=decompress(data=packed)) == crc32(data=text.bytes())
    print(value=$"\nThis report is {text.length()} bytes, or {packed.length()} gzipped.")
    print(value=$"Intact when unpacked: {intact}.")
catch FileError failure:
    print(value=$"cannot read {path} as UTF-8 text")
    exit(status=1)
catch SqliteError failure:
    print(value=$"SQLite failed: {failure.message}")
    exit(status=1)
catch ZlibError failure:
    print(value=$"zlib failed: {failure.message}")
    exit(status=1)
