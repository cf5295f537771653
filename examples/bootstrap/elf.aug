// Wraps machine code as a static Linux executable: the ELF header, one program header, and then the code. The kernel
// maps the whole file, to be read and run, and starts at the code's first byte.

/** A field of a header. */
record _Field(int size, int value)

executable(Bytes code) returns Bytes:
    address = 0x400000
    headerSize = 64
    programHeaderSize = 56
    codeOffset = headerSize + programHeaderSize
    fileSize = codeOffset + code.length()

    header = _pack(fields=[
        _Field(size=4, value=0x464c457f),            // 0x7f, "ELF"
        _Field(size=4, value=0x010102),              // 64 bits, little-endian, version 1
        _Field(size=8, value=0),
        _Field(size=2, value=2),                     // an executable
        _Field(size=2, value=62),                    // for x86-64
        _Field(size=4, value=1),                     // version 1
        _Field(size=8, value=address + codeOffset),  // the entry
        _Field(size=8, value=headerSize),            // where the program headers are
        _Field(size=8, value=0),                     // no section headers
        _Field(size=4, value=0),                     // no flags
        _Field(size=2, value=headerSize),
        _Field(size=2, value=programHeaderSize),
        _Field(size=2, value=1),                     // how many program headers
        _Field(size=6, value=0)                      // again, no section headers
    ])
    programHeader = _pack(fields=[
        _Field(size=4, value=1),                     // a segment to load
        _Field(size=4, value=0b101),                 // readable and executable
        _Field(size=8, value=0),                     // from the file's start
        _Field(size=8, value=address),               // its virtual address
        _Field(size=8, value=address),               // and its physical one
        _Field(size=8, value=fileSize),              // its size in the file
        _Field(size=8, value=fileSize),              // and in memory
        _Field(size=8, value=0x1000)                 // its alignment
    ])
    return header.concat(other=programHeader).concat(other=code)

test executable:
    when "three bytes of code":
        it "points its entry at them":
            file = executable(code="abc".bytes())
            entry = file.readUnsigned(offset=24, size=8, bigEndian=false) - 0x400000
            assertEqual(actual=file.slice(start=entry, end=file.length()).text(), expected="abc")

_pack(List<_Field> fields) returns Bytes:
    packed = "".bytes()
    for field in fields:
        packed = packed.concat(other=field.value.bytes(size=field.size, bigEndian=false))
    return packed
