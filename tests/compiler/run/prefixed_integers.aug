// Hexadecimal and binary digits give the 64 bits of an integer.

// --- main.aug
print(value=0xFF + 0xa + 0b101)
// STDOUT: 270
print(value=0xFFFFFFFFFFFFFFFF)
// STDOUT: -1
print(value=-0x8000000000000000)
// STDOUT: -9223372036854775808
match 16:
    when 0x10:
        print(value=-0b10)
        // STDOUT: -2
    else:
        pass
