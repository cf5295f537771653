// Checks the types of an expression, and writes the code that leaves its value in rax.
//
// An operand waits on the stack while the next is evaluated:
//
//   a + b      ->      rax = a;  push rax;  rax = b;  rcx = rax;  pop rax;  rax += rcx

import everything from source
import everything from syntax
import everything from types
import everything from values
import Assembler from x86
import Frame from frame

/** Gives the expression's type. */
evaluate(borrow Assembler code, Frame frame, Expression expression) returns Type:
    place = expression.place
    match expression.term:
        when Number number:
            code.constant(target="rax", value=number.value)
            return plain(name="int")
        when Truth truth:
            code.constant(target="rax", value=0)
            if truth.value:
                code.addConstant(target="rax", value=1)
            return plain(name="bool")
        when Text text:
            code.text(target="rax", value=text.value)
            return plain(name="string")
        when Null nothing:
            code.constant(target="rax", value=0)
            return plain(name="null")
        when ListOf list:
            return _list(code, frame, list, place)
        when EmptyMap map:
            throw CompileError(place, message="the type of this map must be written")
        when Name name:
            return _name(code, frame, name=name.name, place)
        when Member member:
            field = fieldOf(frame, type=evaluate(code, frame, expression=member.object), name=member.name, place)
            code.load(target="rax", base="rax", offset=field.offset)
            return field.type
        when Call call:
            return _call(code, frame, call, place)
        when Spelled hole:
            return _hole(code, frame, value=hole.value)
        when Unary unary:
            return _unary(code, frame, unary)
        when Binary binary:
            return _binary(code, frame, binary, place)

/** Evaluates for a place of a known type, which also tells a literal what it holds. */
evaluateAs(borrow Assembler code, Frame frame, Expression expression, Type wanted):
    inner = wanted
    if wanted.name == "optional":
        inner = wanted.arguments[0]

    optional Type actual = null
    match expression.term:
        when ListOf list:
            if inner.name == "List":
                actual = _list(code, frame, list, place=expression.place, itemType=inner.arguments[0])
        when EmptyMap map:
            if inner.name == "Map":
                callLibrary(code, frame, symbol="_newMap", registers=[])
                actual = inner
        else:
            pass
    convert(code, frame, actual=actual otherwise evaluate(code, frame, expression), wanted, place=expression.place)

/** Jumps to `label` unless the condition holds. */
jumpUnless(borrow Assembler code, Frame frame, Expression condition, string label):
    evaluateAs(code, frame, expression=condition, wanted=plain(name="bool"))
    code.compareWithZero(left="rax")
    code.jumpIf(relation="==", label)

_name(borrow Assembler code, Frame frame, string name, Place place) returns Type:
    match frame.find(name):
        when some local:
            code.load(target="rax", base="rbp", offset=local.offset)
            return local.type
        when null:
            if not isOwnField(frame, name):
                throw CompileError(place, message=$"`{name}` is not a variable")
            receiver = Expression(place, term=Name(name="self"))
            return evaluate(code, frame, expression=Expression(place, term=Member(object=receiver, name)))

/** Without `itemType`, the first item decides. */
_list(borrow Assembler code, Frame frame, ListOf list, Place place, optional Type itemType) returns Type:
    callLibrary(code, frame, symbol="_newList", registers=[])
    code.push(source="rax")

    type = itemType otherwise plain(name="void")
    for item in list.items:
        if type.name == "void":
            type = evaluate(code, frame, expression=item)
        else:
            evaluateAs(code, frame, expression=item, wanted=type)
        code.load(target="rcx", base="rsp", offset=0)
        callLibrary(code, frame, symbol="List.append", registers=["rcx", "rax"])

    if type.name == "void":
        throw CompileError(place, message="the type of this list must be written")
    if type.name == "null" or type.name == "optional":
        throw outsideSubset(place, what="lists that hold null")
    code.pop(target="rax")
    return Type(name="List", arguments=[type])

_hole(borrow Assembler code, Frame frame, Expression value) returns Type:
    type = evaluate(code, frame, expression=value)
    inner = type
    if type.name == "optional":
        inner = type.arguments[0]
    if not ["int", "bool", "string", "null"].contains(value=inner.name):
        throw CompileError(place=value.place, message=$"`{describe(type)}` cannot be put in a string")

    spell(code, frame, type, place=value.place)
    return plain(name="string")

// Calls.

_call(borrow Assembler code, Frame frame, Call call, Place place) returns Type:
    // Room for all arguments is made at once, since they are evaluated as written and not in the parameters' order.
    own List<string> given = []
    receiverType = plain(name="void")
    match call.receiver:
        when some receiver:
            receiverType = evaluate(code, frame, expression=receiver)
            given.append(value="self")
        when null:
            pass
    signature = _signature(frame, call, receiverType, place)
    code.addConstant(target="rsp", value=-8 * signature.parameters.length())

    if call.receiver != null:
        wanted = specialize(type=signature.parameters[0].type, receiver=receiverType)
        convert(code, frame, actual=receiverType, wanted, place)
        code.store(base="rsp", offset=0, source="rax")

    for argument in call.arguments:
        index = _parameterFor(signature, argument)
        parameter = signature.parameters[index]
        if given.contains(value=parameter.name):
            throw CompileError(place=argument.value.place, message=$"`{argument.label}` is given twice")
        given.append(value=parameter.name)

        parameterType = specialize(type=parameter.type, receiver=receiverType)
        evaluateAs(code, frame, expression=argument.value, wanted=parameterType)
        code.store(base="rsp", offset=8 * index, source="rax")

    // An optional that is left out is null.
    for index in 0.until(end=signature.parameters.length()):
        omitted = signature.parameters[index]
        if given.contains(value=omitted.name):
            continue
        if omitted.type.name != "optional":
            throw CompileError(place, message=$"`{call.name}` needs the argument `{omitted.name}`")
        code.constant(target="rax", value=0)
        code.store(base="rsp", offset=8 * index, source="rax")

    finishCall(code, frame, symbol=signature.symbol, count=signature.parameters.length())
    return specialize(type=signature.result, receiver=receiverType)

_signature(Frame frame, Call call, Type receiverType, Place place) returns Signature:
    symbol = $"{receiverType.name}.{call.name}"
    problem = $"`{describe(type=receiverType)}` has no method `{call.name}` in the subset"
    if call.receiver == null:
        symbol = frame.program.lookUp(name=call.name, place)
        problem = $"`{call.name}` cannot be called"
    else:
        requireAccess(frame, type=receiverType, name=call.name, place)

    match frame.program.signatureOf(symbol):
        when some signature:
            return signature
        when null:
            throw CompileError(place, message=problem)

_parameterFor(Signature signature, Argument argument) returns int:
    if argument.label == "" and ["List.get", "Map.get", "Bytes.get"].contains(value=signature.symbol):
        return 1

    // The label of a private field lacks its underscore.
    for name in [argument.label, "_" + argument.label]:
        index = findSlot(slots=signature.parameters, name)
        if index >= 0:
            return index
    throw CompileError(place=argument.value.place, message=$"`{signature.symbol}` has no parameter `{argument.label}`")

// Operators.

_unary(borrow Assembler code, Frame frame, Unary unary) returns Type:
    if unary.operator == "-":
        evaluateAs(code, frame, expression=unary.operand, wanted=plain(name="int"))
        code.negate(target="rax")
        return plain(name="int")

    evaluateAs(code, frame, expression=unary.operand, wanted=plain(name="bool"))
    code.compareWithZero(left="rax")
    code.setIf(relation="==")
    return plain(name="bool")

_binary(borrow Assembler code, Frame frame, Binary binary, Place place) returns Type:
    operator = binary.operator
    if operator == "and" or operator == "or":
        return _logical(code, frame, binary)
    if operator == "otherwise":
        return _otherwise(code, frame, binary, place)

    left = evaluate(code, frame, expression=binary.left)
    code.push(source="rax")
    right = evaluate(code, frame, expression=binary.right)
    code.move(target="rcx", source="rax")
    code.pop(target="rax")

    if operator == "==" or operator == "!=":
        return _equality(code, frame, operator, left, right, place)
    if operator == "+" and left.name == "string" and right.name == "string":
        callLibrary(code, frame, symbol="Bytes.concat", registers=["rax", "rcx"])
        return left

    integer = plain(name="int")
    if not frame.program.fits(actual=left, wanted=integer) or not frame.program.fits(actual=right, wanted=integer):
        operands = $"`{describe(type=left)}` and `{describe(type=right)}`"
        throw CompileError(place, message=$"`{operator}` cannot take {operands}")
    return _arithmetic(code, frame, operator)

/** The operands are in rax and rcx. */
_arithmetic(borrow Assembler code, Frame frame, string operator) returns Type:
    match operator:
        when "+":
            code.add(target="rax", source="rcx")
        when "-":
            code.subtract(target="rax", source="rcx")
        when "*":
            code.multiply(target="rax", source="rcx")
        when "/":
            callLibrary(code, frame, symbol="_divide", registers=["rax", "rcx"])
        when "%":
            callLibrary(code, frame, symbol="_remainder", registers=["rax", "rcx"])
        else:
            code.compare(left="rax", right="rcx")
            code.setIf(relation=operator)
            return plain(name="bool")
    return plain(name="int")

_equality(borrow Assembler code, Frame frame, string operator, Type left, Type right, Place place) returns Type:
    pair = $"{left.name} {right.name}"
    if pair == "string string":
        callLibrary(code, frame, symbol="_areEqual", registers=["rax", "rcx"])
        code.constant(target="rcx", value=1)
    else if not ["int int", "bool bool", "optional null", "null optional", "Word int"].contains(value=pair):
        throw outsideSubset(place, what=$"comparisons of `{describe(type=left)}` with `{describe(type=right)}`")

    code.compare(left="rax", right="rcx")
    code.setIf(relation=operator)
    return plain(name="bool")

_logical(borrow Assembler code, Frame frame, Binary binary) returns Type:
    done = code.newLabel()
    evaluateAs(code, frame, expression=binary.left, wanted=plain(name="bool"))
    code.compareWithZero(left="rax")
    if binary.operator == "and":
        code.jumpIf(relation="==", label=done)
    else:
        code.jumpIf(relation="!=", label=done)

    evaluateAs(code, frame, expression=binary.right, wanted=plain(name="bool"))
    code.place(label=done)
    return plain(name="bool")

_otherwise(borrow Assembler code, Frame frame, Binary binary, Place place) returns Type:
    left = evaluate(code, frame, expression=binary.left)
    if left.name != "optional":
        throw CompileError(place, message=$"`otherwise` needs an optional, not `{describe(type=left)}`")

    absent = code.newLabel()
    done = code.newLabel()
    code.compareWithZero(left="rax")
    code.jumpIf(relation="==", label=absent)
    code.load(target="rax", base="rax", offset=0)
    code.jump(label=done)

    code.place(label=absent)
    evaluateAs(code, frame, expression=binary.right, wanted=left.arguments[0])
    code.place(label=done)
    return left.arguments[0]
