// Reads statements and blocks.

import everything from source
import everything from syntax
import Cursor from cursor
import parseExpression and parseType from parse_expressions

parseBlock(borrow Cursor cursor) returns Block:
    depth = cursor.descend()
    own List<Statement> statements = []
    margin = cursor.openBlock()
    while cursor.hasItem(margin):
        statements.append(value=parseStatement(cursor))

    cursor.ascend(depth)
    freeze statements as frozen
    return Block(statements=frozen)

parseStatement(borrow Cursor cursor) returns Statement:
    place = cursor.place()
    if cursor.accept(text="if"):
        return Statement(place, action=_parseIf(cursor))
    if cursor.accept(text="while"):
        return Statement(place, action=While(condition=parseExpression(cursor), body=parseBlock(cursor)))
    if cursor.accept(text="for"):
        return Statement(place, action=_parseFor(cursor))
    if cursor.accept(text="match"):
        return Statement(place, action=_parseMatch(cursor))
    if cursor.accept(text="try"):
        return Statement(place, action=_parseTry(cursor))
    if cursor.accept(text="borrow"):
        cursor.name()
        return Statement(place, action=parseBlock(cursor))

    action = _parseSimple(cursor)
    cursor.endStatement()
    return Statement(place, action)

_parseSimple(borrow Cursor cursor) returns Action:
    if cursor.accept(text="pass"):
        return Block(statements=[])
    if cursor.isAt(text="break") or cursor.isAt(text="continue"):
        return Jump(word=cursor.advance().text)
    if cursor.accept(text="throw"):
        return Throw(value=parseExpression(cursor))
    if cursor.accept(text="return"):
        if cursor.isAtStatementEnd():
            return Return()
        return Return(value=parseExpression(cursor))

    if cursor.accept(text="freeze"):
        frozen = parseExpression(cursor)
        cursor.expect(text="as")
        return Declare(name=cursor.name(), value=frozen)
    if cursor.accept(text="own") or _isAtType(cursor):
        type = parseType(cursor)
        name = cursor.name()
        cursor.expect(text="=")
        return Declare(type, name, value=parseExpression(cursor))

    value = parseExpression(cursor)
    if cursor.continuesLine() and cursor.accept(text="="):
        return Assign(target=value, value=parseExpression(cursor))
    return Evaluate(value)

/** Whether the statement opens with a type, and so declares a variable. */
_isAtType(Cursor cursor) returns bool:
    if cursor.isAt(text="optional") or cursor.isAt(text="immutable"):
        return true

    following = cursor.peek(ahead=1)
    return cursor.token().kind == "name" and not following.opensLine and
        (following.kind == "name" or following.text == "<")

_parseIf(borrow Cursor cursor) returns If:
    margin = cursor.margin()
    condition = parseExpression(cursor)
    body = parseBlock(cursor)
    if not cursor.acceptClause(text="else", margin):
        return If(condition, body, other=Block(statements=[]))
    if not cursor.isAt(text="if"):
        return If(condition, body, other=parseBlock(cursor))

    depth = cursor.descend()
    other = Block(statements=[parseStatement(cursor)])
    cursor.ascend(depth)
    return If(condition, body, other)

_parseFor(borrow Cursor cursor) returns For:
    if cursor.isAt(text="(") or cursor.isAt(text="{"):
        throw outsideSubset(place=cursor.place(), what="patterns")

    name = cursor.name()
    cursor.expect(text="in")
    return For(name, items=parseExpression(cursor), body=parseBlock(cursor))

_parseMatch(borrow Cursor cursor) returns Match:
    subject = parseExpression(cursor)
    own List<Arm> arms = []
    margin = cursor.openBlock()
    while cursor.hasItem(margin):
        arms.append(value=Arm(place=cursor.place(), pattern=_parsePattern(cursor), body=parseBlock(cursor)))

    freeze arms as frozen
    return Match(subject, arms=frozen)

_parsePattern(borrow Cursor cursor) returns Pattern:
    if cursor.accept(text="else"):
        return Anything()

    cursor.expect(text="when")
    if cursor.accept(text="some"):
        return Present(name=cursor.name())
    if cursor.token().kind == "name":
        return Typed(type=parseType(cursor), name=cursor.name())
    return Equal(literal=parseExpression(cursor))

_parseTry(borrow Cursor cursor) returns Try:
    margin = cursor.margin()
    body = parseBlock(cursor)

    own List<Arm> clauses = []
    while cursor.acceptClause(text="catch", margin):
        place = cursor.place()
        pattern = Typed(type=parseType(cursor), name=cursor.name())
        clauses.append(value=Arm(place, pattern, body=parseBlock(cursor)))
    if clauses.length() == 0:
        throw cursor.unexpected(wanted="`catch`")

    freeze clauses as frozen
    return Try(body, clauses=frozen)
