// Reads types and expressions.

import everything from source
import everything from syntax
import Cursor from cursor

parseType(borrow Cursor cursor) returns TypeName:
    place = cursor.place()
    depth = cursor.descend()
    own List<TypeName> arguments = []

    name = "optional"
    if cursor.accept(text="optional"):
        arguments.append(value=parseType(cursor))
    else:
        cursor.accept(text="immutable")
        name = cursor.name()
        if cursor.accept(text="<"):
            while cursor.hasListed(count=arguments.length(), closer=">"):
                arguments.append(value=parseType(cursor))

    cursor.ascend(depth)
    freeze arguments as frozen
    return TypeName(place, name, arguments=frozen)

parseExpression(borrow Cursor cursor) returns Expression:
    return _parseBinary(cursor, weakest=1)

/** How tightly the next token binds as a binary operator, or 0 if it is none. `not` has the level 4. */
_strength(Cursor cursor) returns int:
    if cursor.token().kind == "text" or not cursor.continuesLine():
        return 0

    levels = ["", " otherwise ", " or ", " and ", "", " == != ", " < > <= >= ", " + - ", " * / % "]
    for level in 1.until(end=levels.length()):
        if levels[level].contains(search=$" {cursor.token().text} "):
            return level
    return 0

/** An expression whose operators bind at least as tightly as `weakest`. */
_parseBinary(borrow Cursor cursor, int weakest) returns Expression:
    depth = cursor.descend()
    left = _parseUnary(cursor)
    while _strength(cursor) >= weakest:
        level = _strength(cursor)
        operator = cursor.advance()
        cursor.descend()
        right = _parseBinary(cursor, weakest=level + 1)
        left = Expression(place=left.place, term=Binary(operator=operator.text, left, right))

    cursor.ascend(depth)
    return left

_parseUnary(borrow Cursor cursor) returns Expression:
    place = cursor.place()
    if cursor.accept(text="not"):
        return Expression(place, term=Unary(operator="not", operand=_parseBinary(cursor, weakest=5)))

    // The smallest integer can be written only with its sign.
    if cursor.isAt(text="-") and cursor.peek(ahead=1).kind == "number" and cursor.peek(ahead=2).text != ".":
        cursor.advance()
        return Expression(place, term=_parseNumber(cursor, sign="-"))
    if cursor.accept(text="-"):
        return Expression(place, term=Unary(operator="-", operand=_parseBinary(cursor, weakest=9)))

    return _parsePostfix(cursor)

_parsePostfix(borrow Cursor cursor) returns Expression:
    operand = _parseAtom(cursor)
    while cursor.continuesLine() and (cursor.isAt(text=".") or cursor.isAt(text="[")):
        cursor.descend()
        if cursor.accept(text="."):
            place = cursor.place()
            name = cursor.word()
            if cursor.continuesLine() and cursor.accept(text="("):
                operand = Expression(place, term=Call(receiver=operand, name, arguments=_parseArguments(cursor)))
            else:
                operand = Expression(place, term=Member(object=operand, name))
        else:
            place = cursor.advance().place
            index = Argument(label="", value=parseExpression(cursor))
            cursor.expect(text="]")
            operand = Expression(place, term=Call(receiver=operand, name="get", arguments=[index]))
    return operand

_parseAtom(borrow Cursor cursor) returns Expression:
    place = cursor.place()
    if cursor.accept(text='$"'):
        return _parseTemplate(cursor)
    if not cursor.accept(text="("):
        return Expression(place, term=_parseTerm(cursor))

    inner = parseExpression(cursor)
    if cursor.isAt(text=","):
        throw outsideSubset(place, what="tuples")
    cursor.expect(text=")")
    return inner

_parseTerm(borrow Cursor cursor) returns Term:
    token = cursor.token()
    if token.kind == "number":
        return _parseNumber(cursor, sign="")
    if token.kind == "text":
        return Text(value=cursor.advance().text)
    if cursor.accept(text="true") or cursor.accept(text="false"):
        return Truth(value=token.text == "true")
    if cursor.accept(text="null"):
        return Null()
    if cursor.accept(text="["):
        return _parseList(cursor)

    if cursor.accept(text="{"):
        if not cursor.accept(text="}"):
            throw outsideSubset(place=token.place, what="sets, and maps with entries,")
        return EmptyMap()
    if cursor.isAt(text="match"):
        throw outsideSubset(place=token.place, what="`match` expressions")
    if token.kind != "name":
        throw cursor.unexpected(wanted="a value")

    name = cursor.name()
    if cursor.continuesLine() and cursor.accept(text="("):
        return Call(name, arguments=_parseArguments(cursor))
    return Name(name)

_parseNumber(borrow Cursor cursor, string sign) returns Number:
    token = cursor.advance()
    try:
        if token.text.startsWith(prefix="0x"):
            return Number(value=(sign + token.text.substring(start=2)).parseBase(base=16))
        if token.text.startsWith(prefix="0b"):
            return Number(value=(sign + token.text.substring(start=2)).parseBase(base=2))
        return Number(value=(sign + token.text).parseBase(base=10))
    catch ConversionError error:
        throw CompileError(place=token.place, message=$"`{sign}{token.text}` is not an integer of 64 bits")

_parseList(borrow Cursor cursor) returns ListOf:
    own List<Expression> items = []
    while cursor.hasListed(count=items.length(), closer="]"):
        items.append(value=parseExpression(cursor))
        if cursor.isAt(text="for"):
            throw outsideSubset(place=cursor.place(), what="comprehensions")

    freeze items as frozen
    return ListOf(items=frozen)

/** The opening bracket has been read. */
_parseArguments(borrow Cursor cursor) returns immutable List<Argument>:
    own List<Argument> arguments = []
    while cursor.hasListed(count=arguments.length(), closer=")"):
        place = cursor.place()
        label = cursor.word()
        if cursor.accept(text="="):
            arguments.append(value=Argument(label, value=parseExpression(cursor)))
        else:
            // A bare name is its own label.
            arguments.append(value=Argument(label, value=Expression(place, term=Name(name=label))))

    freeze arguments as frozen
    return frozen

/** Makes `$"a{b}c"` into `"a" + b + "c"`. */
_parseTemplate(borrow Cursor cursor) returns Expression:
    joined = _parseAtom(cursor)
    while cursor.accept(text="{"):
        cursor.descend()
        value = parseExpression(cursor)
        cursor.expect(text="}")

        hole = Expression(place=value.place, term=Spelled(value))
        joined = Expression(place=joined.place, term=Binary(operator="+", left=joined, right=hole))
        joined = Expression(place=joined.place, term=Binary(operator="+", left=joined, right=_parseAtom(cursor)))

    cursor.expect(text='"')
    return joined
