// The machine code that the library cannot write for itself: the program's entry, and its functions that have no body.

import Assembler from x86

/** This must be the first code of the program. */
writePrimitives(borrow Assembler code):
    // The kernel leaves the number of arguments on the stack, and their addresses above it. Two words below those are
    // the only global variables, and r14 keeps their address.
    code.addConstant(target="rsp", value=-16)
    code.move(target="r14", source="rsp")
    code.constant(target="r15", value=0)
    code.call(label="_start")

    _begin(code, symbol="_globals", registers=[])
    code.move(target="rax", source="r14")
    code.goBack()

    _begin(code, symbol="_load", registers=["rax"])
    code.load(target="rax", base="rax", offset=0)
    code.goBack()

    _begin(code, symbol="_loadByte", registers=["rax"])
    code.loadByte(target="rax", base="rax", offset=0)
    code.goBack()

    _begin(code, symbol="_store", registers=["rax", "rcx"])
    code.store(base="rax", offset=0, source="rcx")
    code.goBack()

    _begin(code, symbol="_storeByte", registers=["rax", "rcx"])
    code.storeByte(base="rax", offset=0, source="rcx")
    code.goBack()

    _begin(code, symbol="_quotient", registers=["rax", "rcx"])
    code.divide(divisor="rcx")
    code.goBack()

    _begin(code, symbol="_system", registers=["rax", "rdi", "rsi", "rdx"])
    code.systemCall()
    code.goBack()

/** Starts a routine that takes its arguments into these registers. They lie above the return address. */
_begin(borrow Assembler code, string symbol, List<string> registers):
    code.place(label=symbol)
    for index in 0.until(end=registers.length()):
        code.load(target=registers[index], base="rsp", offset=8 + 8 * index)
