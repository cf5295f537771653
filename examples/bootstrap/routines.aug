// Writes the routines of a module: one for each function, method and constructor, and one for `main.aug`.

import everything from source
import everything from syntax
import everything from types
import everything from program
import everything from frame
import isLibrary from library
import assign and runBlock from statements
import Assembler from x86

writeModule(borrow Assembler code, Program program, Module module):
    own List<Statement> statements = []
    for item in module.items:
        match item:
            when Function declared:
                _writeFunction(code, program, symbol=symbolOfFunction(path=module.path, declared), declared)
            when Structure structure:
                symbol = symbolFor(path=module.path, name=structure.name)
                _writeConstructor(code, program, symbol, structure)
                for method in structure.methods:
                    _writeFunction(code, program, symbol=$"{symbol}.{method.name}", declared=method)
            when Statement statement:
                statements.append(value=statement)
            else:
                pass

    if module.path == "main.aug":
        freeze statements as frozen
        place = Place(path=module.path, line=1, column=1)
        main = Function(place, name="main", parameters=[], body=Block(statements=frozen))
        _writeFunction(code, program, symbol="_main", declared=main)

_signature(Program program, string symbol) returns Signature:
    return program.signatureOf(symbol) otherwise Signature(symbol, parameters=[], result=plain(name="void"))

_writeFunction(borrow Assembler code, Program program, string symbol, Function declared):
    if declared.body == null:
        if not isLibrary(path=declared.place.path):
            throw CompileError(place=declared.place, message=$"`{declared.name}` has no body")
        return

    signature = _signature(program, symbol)
    own Frame frame = Frame(program, result=signature.result, leave=code.newLabel())
    for index in 0.until(end=signature.parameters.length()):
        parameter = signature.parameters[index]
        frame.add(local=Local(name=parameter.name, type=parameter.type, offset=16 + 8 * index))

    code.place(label="body of " + symbol)
    completes = runBlock(code, frame, block=declared.body otherwise Block(statements=[]))
    if completes and signature.result.name != "void":
        throw CompileError(place=declared.place, message=$"`{declared.name}` can end without returning a value")
    _writeFrame(code, frame, symbol)

_writeConstructor(borrow Assembler code, Program program, string symbol, Structure structure):
    type = plain(name=symbol)
    own Frame frame = Frame(program, result=type, leave=code.newLabel())
    object = frame.declare(name="self", type, place=structure.place)

    code.place(label="body of " + symbol)
    code.constant(target="rax", value=8 + 8 * program.fieldsOf(type).length())
    code.push(source="rax")
    code.call(label="_allocate")
    code.store(base="rbp", offset=object.offset, source="rax")

    code.text(target="rcx", value=symbol)
    code.store(base="rax", offset=0, source="rcx")
    for index in 0.until(end=structure.header.length()):
        code.load(target="rcx", base="rbp", offset=16 + 8 * index)
        code.store(base="rax", offset=8 + 8 * index, source="rcx")

    for field in structure.fields:
        target = Expression(place=field.variable.place, term=Name(name=field.variable.name))
        assign(code, frame, target, value=field.value)

    code.load(target="rax", base="rbp", offset=object.offset)
    _writeFrame(code, frame, symbol)

/** Ends a routine, and then begins it: only after its body is the size of its frame known. */
_writeFrame(borrow Assembler code, borrow Frame frame, string symbol):
    code.place(label=frame.leave)
    code.move(target="rsp", source="rbp")
    code.pop(target="rbp")
    code.goBack()

    code.place(label=symbol)
    code.push(source="rbp")
    code.move(target="rbp", source="rsp")
    code.addConstant(target="rsp", value=-8 * frame.size)
    code.jump(label="body of " + symbol)
