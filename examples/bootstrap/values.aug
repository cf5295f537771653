// What depends on a value's type alone: converting it, spelling it, and finding its fields. The value is in rax.

import everything from source
import everything from types
import Assembler from x86
import Frame from frame

/** Calls a routine whose arguments are on the stack, removes them, and passes on an error. */
finishCall(borrow Assembler code, Frame frame, string symbol, int count):
    code.call(label=symbol)
    code.addConstant(target="rsp", value=8 * count)
    code.compareWithZero(left="r15")
    code.jumpIf(relation="!=", label=frame.handler)

/** Calls a function of the library with the values of these registers. */
callLibrary(borrow Assembler code, Frame frame, string symbol, List<string> registers):
    for index in 0.until(end=registers.length()):
        code.push(source=registers[registers.length() - 1 - index])
    finishCall(code, frame, symbol, count=registers.length())

convert(borrow Assembler code, Frame frame, Type actual, Type wanted, Place place):
    if wanted.name == "Printable":
        spell(code, frame, type=actual, place)
    else if frame.program.fits(actual, wanted):
        pass
    else if wanted.name == "optional" and frame.program.fits(actual, wanted=wanted.arguments[0]):
        callLibrary(code, frame, symbol="_box", registers=["rax"])
    else:
        throw CompileError(place, message=$"expected `{describe(type=wanted)}`, found `{describe(type=actual)}`")

/** Replaces the value by the text that `print` writes for it. */
spell(borrow Assembler code, Frame frame, Type type, Place place):
    if type.name == "void":
        throw CompileError(place, message="this has no value")

    if type.name == "optional":
        _spellOptional(code, frame, inner=type.arguments[0], place)
    else if type.name == "int":
        callLibrary(code, frame, symbol="_spellInteger", registers=["rax"])
    else if type.name == "bool":
        callLibrary(code, frame, symbol="_spellTruth", registers=["rax"])
    else if frame.program.isObject(type):
        callLibrary(code, frame, symbol="_spellObject", registers=["rax"])
    else if type.name == "null":
        code.text(target="rax", value="null")
    else if type.name != "string":
        code.text(target="rax", value=$"<{type.name}>")

_spellOptional(borrow Assembler code, Frame frame, Type inner, Place place):
    present = code.newLabel()
    done = code.newLabel()
    code.compareWithZero(left="rax")
    code.jumpIf(relation="!=", label=present)
    code.text(target="rax", value="null")
    code.jump(label=done)

    code.place(label=present)
    code.load(target="rax", base="rax", offset=0)
    spell(code, frame, type=inner, place)
    code.place(label=done)

/** A field, and its distance from the start of its object. */
record FieldAccess(Type type, int offset)

fieldOf(Frame frame, Type type, string name, Place place) returns FieldAccess:
    fields = frame.program.fieldsOf(type)
    index = findSlot(slots=fields, name)
    if index < 0:
        throw CompileError(place, message=$"`{describe(type)}` has no field `{name}`")

    requireAccess(frame, type, name, place)
    return FieldAccess(type=fields[index].type, offset=8 + 8 * index)

/** Whether a bare name that is no variable is a field of `self`. */
isOwnField(Frame frame, string name) returns bool:
    return findSlot(slots=frame.program.fieldsOf(type=frame.owner() otherwise plain(name="void")), name) >= 0

requireAccess(Frame frame, Type type, string name, Place place):
    if name.startsWith(prefix="_") and (frame.owner() otherwise plain(name="void")).name != type.name:
        throw CompileError(place, message=$"`{name}` is private to `{describe(type)}`")
