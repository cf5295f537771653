// Encodes the few x86-64 instructions that the compiler uses.
//
// Most have this form, shown for `mov rax, [rbp + 16]`:
//
//   48       REX: operands of 64 bits, and the top bit of each register's number
//   8b       the operation
//   85       ModRM: a mode (here, memory at an offset), then the low three bits of each register's number
//   10 00 00 00
//
// Every offset and jump takes its longest form, so an instruction's size is known before its target is.

import Part from source

/** Four bytes at `offset`, to be filled with the distance from their end to a label. */
record _Reference(int offset, string label)

_numberOf(string register) returns int:
    match register:
        when "r14":
            return 14
        when "r15":
            return 15
        else:
            return ("rax rcx rdx rbx rsp rbp rsi rdi".indexOf(search=register) otherwise 0) / 4

/** The code of a signed comparison, which is part of the opcodes that test it. */
_conditionCode(string relation) returns int:
    match relation:
        when "==":
            return 0x4
        when "!=":
            return 0x5
        when "<":
            return 0xc
        when ">=":
            return 0xd
        when "<=":
            return 0xe
        else:
            return 0xf

Assembler() implements Part:
    mutable List<int> _bytes = []
    mutable Map<string, int> _labels = {}
    mutable List<_Reference> _references = []
    mutable int _labelCount = 0
    /** The string constants, and which are among them. */
    mutable List<string> _texts = []
    mutable Map<string, bool> _hasText = {}

    // Labels.

    newLabel() returns string:
        _labelCount = _labelCount + 1
        return $"label {_labelCount}"

    place(string label):
        _labels.set(key=label, value=_bytes.length())

    /** Adds the string constants, fills in every reference to a label, and gives the code. */
    finish() returns Bytes:
        for text in _texts:
            self.place(label="text " + text)
            self._integer(value=text.length(), size=8)
            self._append(bytes=text.bytes().integers())
            self._integer(value=0, size=1)

        for reference in _references:
            distance = self._offsetOf(label=reference.label) - (reference.offset + 4)
            bytes = distance.bytes(size=4, bigEndian=false)
            for index in 0.until(end=4):
                _bytes.set(index=reference.offset + index, value=bytes[index])
        return _bytes.bytes()

    _offsetOf(string label) returns int:
        match _labels[label]:
            when some offset:
                return offset
            when null:
                throw IndexError()

    // Moving values.

    move(string target, string source):
        self._betweenRegisters(opcode=[0x8b], register=target, other=source)

    constant(string target, int value):
        number = _numberOf(register=target)
        self._append(bytes=[0x48 + number / 8, 0xb8 + number % 8])
        self._integer(value, size=8)

    /** Loads the address of a string constant. Equal texts have one address. */
    text(string target, string value):
        if not _hasText.contains(key=value):
            _hasText.set(key=value, value=true)
            _texts.append(value)

        // `lea`, in the mode where the number of rbp stands for the address of the next instruction.
        self._instruction(opcode=[0x8d], mode=0, register=_numberOf(register=target), other=5)
        self._refer(label="text " + value)

    load(string target, string base, int offset):
        self._withMemory(opcode=[0x8b], register=target, base, offset)

    loadByte(string target, string base, int offset):
        self._withMemory(opcode=[0x0f, 0xb6], register=target, base, offset)

    store(string base, int offset, string source):
        self._withMemory(opcode=[0x89], register=source, base, offset)

    storeByte(string base, int offset, string source):
        self._withMemory(opcode=[0x88], register=source, base, offset)

    push(string source):
        number = _numberOf(register=source)
        self._append(bytes=[0x40 + number / 8, 0x50 + number % 8])

    pop(string target):
        number = _numberOf(register=target)
        self._append(bytes=[0x40 + number / 8, 0x58 + number % 8])

    // Arithmetic.

    add(string target, string source):
        self._betweenRegisters(opcode=[0x03], register=target, other=source)

    addConstant(string target, int value):
        self._instruction(opcode=[0x81], mode=3, register=0, other=_numberOf(register=target))
        self._integer(value, size=4)

    subtract(string target, string source):
        self._betweenRegisters(opcode=[0x2b], register=target, other=source)

    multiply(string target, string source):
        self._betweenRegisters(opcode=[0x0f, 0xaf], register=target, other=source)

    negate(string target):
        self._instruction(opcode=[0xf7], mode=3, register=3, other=_numberOf(register=target))

    /** Divides rax, which is first widened into rdx. */
    divide(string divisor):
        self._append(bytes=[0x48, 0x99])
        self._instruction(opcode=[0xf7], mode=3, register=7, other=_numberOf(register=divisor))

    // Conditions and jumps. A relation is an operator such as "<", and refers to the last `compare`.

    compare(string left, string right):
        self._betweenRegisters(opcode=[0x3b], register=left, other=right)

    compareWithZero(string left):
        self._betweenRegisters(opcode=[0x85], register=left, other=left)

    /** Sets rax to 1 if the relation holds, and else to 0. */
    setIf(string relation):
        self._append(bytes=[0x0f, 0x90 + _conditionCode(relation), 0xc0])
        self._betweenRegisters(opcode=[0x0f, 0xb6], register="rax", other="rax")

    jumpIf(string relation, string label):
        self._append(bytes=[0x0f, 0x80 + _conditionCode(relation)])
        self._refer(label)

    jump(string label):
        self._append(bytes=[0xe9])
        self._refer(label)

    call(string label):
        self._append(bytes=[0xe8])
        self._refer(label)

    goBack():
        self._append(bytes=[0xc3])

    systemCall():
        self._append(bytes=[0x0f, 0x05])

    // Encoding.

    _append(List<int> bytes):
        for byte in bytes:
            _bytes.append(value=byte)

    _integer(int value, int size):
        self._append(bytes=value.bytes(size, bigEndian=false).integers())

    _refer(string label):
        _references.append(value=_Reference(offset=_bytes.length(), label))
        self._integer(value=0, size=4)

    /** Some operations take one operand, and use `register` for three more bits of their opcode. */
    _instruction(List<int> opcode, int mode, int register, int other):
        self._append(bytes=[0x48 + register / 8 * 4 + other / 8])
        self._append(bytes=opcode)
        self._append(bytes=[mode * 64 + register % 8 * 8 + other % 8])

    _betweenRegisters(List<int> opcode, string register, string other):
        self._instruction(opcode, mode=3, register=_numberOf(register), other=_numberOf(register=other))

    _withMemory(List<int> opcode, string register, string base, int offset):
        self._instruction(opcode, mode=2, register=_numberOf(register), other=_numberOf(register=base))

        // The number of rsp announces one more byte, for a base and an index. This one says: rsp, and no index.
        if base == "rsp":
            self._append(bytes=[0x24])
        self._integer(value=offset, size=4)

test Assembler code:
    when "one instruction":
        own Assembler code = Assembler()

        it "loads from the frame":
            code.load(target="rax", base="rbp", offset=16)
            assertEqual(actual=code.finish().hex(), expected="488b8510000000")

        it "stores on the stack":
            code.store(base="rsp", offset=8, source="rcx")
            assertEqual(actual=code.finish().hex(), expected="48898c2408000000")

        it "reaches the later registers":
            code.move(target="r15", source="r14")
            assertEqual(actual=code.finish().hex(), expected="4d8bfe")

        it "jumps backwards":
            code.place(label="again")
            code.jumpIf(relation="!=", label="again")
            assertEqual(actual=code.finish().hex(), expected="0f85faffffff")
