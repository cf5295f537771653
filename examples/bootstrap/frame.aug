// What is known inside one function: its variables, and where its jumps and errors lead.
//
// The caller puts the arguments on the stack, and each variable has a word of the frame:
//
//   rbp + 24    the second argument
//   rbp + 16    the first
//   rbp + 8     the return address
//   rbp         the caller's rbp
//   rbp - 8     the first variable

import everything from source
import Type from types
import Program from program

/** `offset` is from rbp. */
record Local(string name, Type type, int offset)

/** The labels for `continue` and `break`. */
record Loop(string again, string done)

/** `leave` labels the code that returns, with the result in rax or an error in r15. */
Frame(Program program, Type result, string leave) implements Part:
    /** Where an error goes. */
    mutable string handler = leave
    mutable optional Loop loop = null
    /** Whether a `break` has been seen in the innermost loop. */
    mutable bool hasBreak = false
    /** How many words the variables take. */
    mutable int size = 0
    /** Those that are visible, the innermost last. */
    mutable List<Local> _locals = []

    /** A word of the frame that no variable has. */
    newOffset() returns int:
        size = size + 1
        return -8 * size

    /** Makes a variable visible. It may hide another. */
    add(Local local):
        _locals.append(value=local)

    declare(string name, Type type, Place place) returns Local:
        if self.find(name) != null:
            throw CompileError(place, message=$"`{name}` is already declared")
        if type.name == "void" or type.name == "null":
            throw CompileError(place, message=$"`{name}` cannot have the type `{type.name}`")

        local = Local(name, type, offset=self.newOffset())
        self.add(local)
        return local

    find(string name) returns optional Local:
        index = _locals.length()
        while index > 0:
            index = index - 1
            if _locals[index].name == name:
                return _locals[index]
        return null

    /** The type whose method or constructor this is. */
    owner() returns optional Type:
        match self.find(name="self"):
            when some receiver:
                return receiver.type
            when null:
                return null

    visibleCount() returns int:
        return _locals.length()

    /** Ends the variables that were declared since `visibleCount` gave this. */
    keepVisible(int count):
        while _locals.length() > count:
            _locals.pop()
