// Checks statements and writes their code. Each function gives whether control can reach the statement's end.
//
// An error travels in r15, which is 0 otherwise. It is tested after every call, and leads to the innermost `catch` or
// out of the function.

import everything from source
import everything from syntax
import everything from types
import everything from values
import everything from expressions
import everything from frame
import Assembler from x86

runBlock(borrow Assembler code, borrow Frame frame, Block block) returns bool:
    visible = frame.visibleCount()
    completes = true
    for statement in block.statements:
        completes = _run(code, frame, statement) and completes

    frame.keepVisible(count=visible)
    return completes

_run(borrow Assembler code, borrow Frame frame, Statement statement) returns bool:
    place = statement.place
    match statement.action:
        when Evaluate action:
            evaluate(code, frame, expression=action.value)
            return true
        when Declare action:
            _declare(code, frame, action, place)
            return true
        when Assign action:
            assign(code, frame, target=action.target, value=action.value)
            return true
        when Return action:
            _return(code, frame, action, place)
            return false
        when Throw action:
            evaluateAs(code, frame, expression=action.value, wanted=plain(name="Error"))
            code.move(target="r15", source="rax")
            code.jump(label=frame.handler)
            return false
        when Jump action:
            _jump(code, frame, word=action.word, place)
            return false
        when Block block:
            return runBlock(code, frame, block)
        when If action:
            return _if(code, frame, action)
        when While action:
            return _while(code, frame, action)
        when For action:
            return _for(code, frame, action, place)
        when Match action:
            return _match(code, frame, action, place)
        when Try action:
            return _try(code, frame, action)

// Variables.

/** Declares a variable that holds rax. */
_keep(borrow Assembler code, borrow Frame frame, string name, Type type, Place place):
    code.store(base="rbp", offset=frame.declare(name, type, place).offset, source="rax")

_declare(borrow Assembler code, borrow Frame frame, Declare action, Place place):
    match action.type:
        when some written:
            wanted = frame.program.typeOf(written)
            evaluateAs(code, frame, expression=action.value, wanted)
            _keep(code, frame, name=action.name, type=wanted, place)
        when null:
            type = evaluate(code, frame, expression=action.value)
            _keep(code, frame, name=action.name, type, place)

assign(borrow Assembler code, borrow Frame frame, Expression target, Expression value):
    match target.term:
        when Name name:
            _assignName(code, frame, name=name.name, value, place=target.place)
        when Member member:
            _assignField(code, frame, member, value, place=target.place)
        else:
            throw CompileError(place=target.place, message="only a variable or a field can be assigned")

_assignName(borrow Assembler code, borrow Frame frame, string name, Expression value, Place place):
    match frame.find(name):
        when some local:
            evaluateAs(code, frame, expression=value, wanted=local.type)
            code.store(base="rbp", offset=local.offset, source="rax")
        when null:
            if isOwnField(frame, name):
                member = Member(object=Expression(place, term=Name(name="self")), name)
                _assignField(code, frame, member, value, place)
            else:
                _declare(code, frame, action=Declare(name, value), place)

_assignField(borrow Assembler code, Frame frame, Member member, Expression value, Place place):
    // The value must be evaluated first, but its type comes from the object. So the code is written out of order.
    objectCode = code.newLabel()
    valueCode = code.newLabel()
    done = code.newLabel()
    code.jump(label=valueCode)

    code.place(label=objectCode)
    field = fieldOf(frame, type=evaluate(code, frame, expression=member.object), name=member.name, place)
    code.pop(target="rcx")
    code.store(base="rax", offset=field.offset, source="rcx")
    code.jump(label=done)

    code.place(label=valueCode)
    evaluateAs(code, frame, expression=value, wanted=field.type)
    code.push(source="rax")
    code.jump(label=objectCode)
    code.place(label=done)

// Jumps, branches and loops.

_return(borrow Assembler code, Frame frame, Return action, Place place):
    match action.value:
        when some value:
            if frame.result.name == "void":
                throw outsideSubset(place, what="results whose type is not written after `returns`")
            evaluateAs(code, frame, expression=value, wanted=frame.result)
        when null:
            if frame.result.name != "void":
                throw CompileError(place, message="this `return` needs a value")
    code.jump(label=frame.leave)

_jump(borrow Assembler code, borrow Frame frame, string word, Place place):
    match frame.loop:
        when null:
            throw CompileError(place, message=$"`{word}` must be inside a loop")
        when some loop:
            if word == "break":
                frame.hasBreak = true
                code.jump(label=loop.done)
            else:
                code.jump(label=loop.again)

_if(borrow Assembler code, borrow Frame frame, If action) returns bool:
    other = code.newLabel()
    done = code.newLabel()
    jumpUnless(code, frame, condition=action.condition, label=other)
    completes = runBlock(code, frame, block=action.body)
    code.jump(label=done)

    code.place(label=other)
    completes = runBlock(code, frame, block=action.other) or completes
    code.place(label=done)
    return completes

/** Writes a loop's body and end. Gives whether it has a `break`. */
_loopBody(borrow Assembler code, borrow Frame frame, Loop loop, Block body) returns bool:
    outerLoop = frame.loop
    outerHasBreak = frame.hasBreak
    frame.loop = loop
    frame.hasBreak = false

    runBlock(code, frame, block=body)
    code.jump(label=loop.again)
    code.place(label=loop.done)

    hasBreak = frame.hasBreak
    frame.loop = outerLoop
    frame.hasBreak = outerHasBreak
    return hasBreak

_while(borrow Assembler code, borrow Frame frame, While action) returns bool:
    loop = Loop(again=code.newLabel(), done=code.newLabel())
    code.place(label=loop.again)
    jumpUnless(code, frame, condition=action.condition, label=loop.done)
    hasBreak = _loopBody(code, frame, loop, body=action.body)

    match action.condition.term:
        when Truth truth:
            return hasBreak or not truth.value
        else:
            return true

/** A `for` walks a copy of its list. This one is reversed, so that each pass can take its last item. */
_for(borrow Assembler code, borrow Frame frame, For action, Place place) returns bool:
    type = evaluate(code, frame, expression=action.items)
    if type.name != "List":
        throw outsideSubset(place=action.items.place, what=$"loops over `{describe(type)}`")

    rest = frame.newOffset()
    callLibrary(code, frame, symbol="_reversed", registers=["rax"])
    code.store(base="rbp", offset=rest, source="rax")

    loop = Loop(again=code.newLabel(), done=code.newLabel())
    code.place(label=loop.again)
    code.load(target="rax", base="rbp", offset=rest)
    callLibrary(code, frame, symbol="List.pop", registers=["rax"])
    code.compareWithZero(left="rax")
    code.jumpIf(relation="==", label=loop.done)

    visible = frame.visibleCount()
    code.load(target="rax", base="rax", offset=0)
    _keep(code, frame, name=action.name, type=type.arguments[0], place)
    _loopBody(code, frame, loop, body=action.body)
    frame.keepVisible(count=visible)
    return true

// `match` and `catch`.

_match(borrow Assembler code, borrow Frame frame, Match action, Place place) returns bool:
    type = evaluate(code, frame, expression=action.subject)
    _requireCoverage(frame, type, arms=action.arms, place)

    done = code.newLabel()
    completes = _arms(code, frame, type, arms=action.arms, done)
    code.place(label=done)
    return completes

_try(borrow Assembler code, borrow Frame frame, Try action) returns bool:
    // An error may leave operands on the stack.
    stack = frame.newOffset()
    code.store(base="rbp", offset=stack, source="rsp")

    outerHandler = frame.handler
    handler = code.newLabel()
    done = code.newLabel()
    frame.handler = handler
    completes = runBlock(code, frame, block=action.body)
    frame.handler = outerHandler
    code.jump(label=done)

    code.place(label=handler)
    code.load(target="rsp", base="rbp", offset=stack)
    code.move(target="rax", source="r15")
    code.constant(target="r15", value=0)
    completes = _arms(code, frame, type=plain(name="Error"), arms=action.clauses, done) or completes

    // No clause took it.
    code.move(target="r15", source="rax")
    code.jump(label=outerHandler)
    code.place(label=done)
    return completes

/** Runs the first arm that fits rax, and goes to `done`. If none does, it goes on with rax as it was. */
_arms(borrow Assembler code, borrow Frame frame, Type type, List<Arm> arms, string done) returns bool:
    subject = Local(name="the subject", type, offset=frame.newOffset())
    code.store(base="rbp", offset=subject.offset, source="rax")

    completes = false
    for arm in arms:
        visible = frame.visibleCount()
        misfit = code.newLabel()
        frame.add(local=subject)
        _test(code, frame, arm, subject, misfit)
        completes = runBlock(code, frame, block=arm.body) or completes
        frame.keepVisible(count=visible)
        code.jump(label=done)

        code.place(label=misfit)
        code.load(target="rax", base="rbp", offset=subject.offset)
    return completes

/** Jumps to `misfit` unless the subject, which is in rax too, fits the arm. Declares the arm's variable. */
_test(borrow Assembler code, borrow Frame frame, Arm arm, Local subject, string misfit):
    place = arm.place
    match arm.pattern:
        when Anything anything:
            pass
        when Equal equal:
            left = Expression(place, term=Name(name=subject.name))
            condition = Expression(place, term=Binary(operator="==", left, right=equal.literal))
            jumpUnless(code, frame, condition, label=misfit)
        when Present present:
            if subject.type.name != "optional":
                throw CompileError(place, message=$"`some` needs an optional, not `{describe(type=subject.type)}`")
            code.compareWithZero(left="rax")
            code.jumpIf(relation="==", label=misfit)
            code.load(target="rax", base="rax", offset=0)
            _keep(code, frame, name=present.name, type=subject.type.arguments[0], place)
        when Typed typed:
            type = frame.program.typeOf(written=typed.type)
            if not frame.program.fits(actual=type, wanted=subject.type):
                throw CompileError(place, message=$"`{describe(type=subject.type)}` has no case `{describe(type)}`")
            if describe(type) != describe(type=subject.type):
                code.load(target="rax", base="rax", offset=0)
                code.text(target="rcx", value=type.name)
                code.compare(left="rax", right="rcx")
                code.jumpIf(relation="!=", label=misfit)
            frame.add(local=Local(name=typed.name, type, offset=subject.offset))

_requireCoverage(Frame frame, Type type, List<Arm> arms, Place place):
    own List<string> covered = []
    for arm in arms:
        covered.append(value=_caseOf(frame, pattern=arm.pattern))
    if covered.contains(value="else") or covered.contains(value=type.name):
        return

    cases = frame.program.membersOf(type)
    if type.name == "optional":
        cases = ["null", "some"]
    else if type.name == "bool":
        cases = ["true", "false"]
    else if cases.length() == 0:
        cases = ["else"]

    for name in cases:
        if not covered.contains(value=name):
            throw CompileError(place, message=$"this `match` has no arm for `{name}`")

_caseOf(Frame frame, Pattern pattern) returns string:
    match pattern:
        when Anything anything:
            return "else"
        when Present present:
            return "some"
        when Typed typed:
            return frame.program.typeOf(written=typed.type).name
        when Equal equal:
            match equal.literal.term:
                when Null nothing:
                    return "null"
                when Truth truth:
                    return $"{truth.value}"
                else:
                    return ""
