// The stages, in order.

import LocalFiles from august.io
import loadProgram from loader
import Program from program
import Assembler from x86
import writePrimitives from primitives
import writeModule from routines
import executable from elf

/** The executable for the program in the folder `root`. */
compile(LocalFiles files, string root) returns Bytes:
    modules = loadProgram(files, root)

    program = Program()
    borrow program:
        for module in modules:
            program.add(module)

    own Assembler code = Assembler()
    writePrimitives(code)
    for module in modules:
        writeModule(code, program, module)

    return executable(code=code.finish())
