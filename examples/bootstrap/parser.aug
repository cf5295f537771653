// Reads a file: its imports and declarations or, if it is `main.aug`, its statements.

import everything from source
import everything from syntax
import tokenize from lexer
import Cursor from cursor
import parseExpression and parseType from parse_expressions
import parseBlock and parseStatement from parse_statements

parseModule(string path, string text) returns Module:
    own Cursor cursor = Cursor(tokens=tokenize(path, text))
    own List<Item> items = []
    while cursor.hasItem(margin=1):
        if cursor.isAt(text="import"):
            items.append(value=_parseImport(cursor))
        else if path == "main.aug":
            items.append(value=parseStatement(cursor))
        else if cursor.isAt(text="test"):
            cursor.skipDeclaration()
        else:
            items.append(value=_parseDeclaration(cursor))
    if cursor.token().kind != "end":
        throw cursor.unexpected(wanted="the end of the file")

    freeze items as frozen
    return Module(path, items=frozen)

test parseModule:
    when "statements":
        it "gives an `else` to the `if` at its own margin":
            module = parseModule(path="main.aug", text="if a:\n    if b:\n        pass\nelse:\n    c()\nd()\n")
            assertEqual(actual=module.items.length(), expected=2)

        it "names the place of a mistake" for (text, column) in [("x = (1, 2)", 5), ("x = 1 +", 8), ("if x: y()", 7)]:
            try:
                parseModule(path="main.aug", text)
            catch CompileError error:
                assertEqual(actual=error.place.column, expected=column)

_parseImport(borrow Cursor cursor) returns Import:
    place = cursor.advance().place
    own List<string> names = []
    if not cursor.accept(text="everything"):
        while names.length() == 0 or cursor.accept(text="and"):
            names.append(value=cursor.name())

    cursor.expect(text="from")
    module = cursor.name()
    while cursor.accept(text="."):
        module = module + "." + cursor.name()
    cursor.endStatement()

    freeze names as frozen
    return Import(place, names=frozen, module)

_parseDeclaration(borrow Cursor cursor) returns Item:
    place = cursor.place()
    if cursor.accept(text="interface"):
        declared = Interface(place, name=cursor.name())
        _skipInterface(cursor)
        return declared

    // `error` and `choice` are ordinary names unless another follows.
    isNamed = cursor.peek(ahead=1).kind == "name"
    if isNamed and cursor.accept(text="choice"):
        return _parseChoice(cursor, place)
    if isNamed and (cursor.isAt(text="record") or cursor.isAt(text="error")):
        isError = cursor.advance().text == "error"
        plain = Structure(place, name=cursor.name(), isError, header=_parseParameters(cursor), fields=[], methods=[])
        cursor.endStatement()
        return plain

    if cursor.isAt(text="["):
        throw outsideSubset(place, what="interceptors")
    name = cursor.name()
    parameters = _parseParameters(cursor)
    if cursor.accept(text="implements"):
        return _parseClass(cursor, place, name, header=parameters)
    return _parseFunction(cursor, place, name, parameters)

_parseChoice(borrow Cursor cursor, Place place) returns Choice:
    name = cursor.name()
    cursor.expect(text="from")
    own List<TypeName> members = []
    while members.length() == 0 or cursor.accept(text="and"):
        members.append(value=parseType(cursor))
    cursor.endStatement()

    freeze members as frozen
    return Choice(place, name, members=frozen)

_skipInterface(borrow Cursor cursor):
    margin = cursor.openBlock()
    while cursor.hasItem(margin):
        place = cursor.place()
        if cursor.accept(text="pass"):
            continue
        if _parseFunction(cursor, place, name=cursor.name(), parameters=_parseParameters(cursor)).body != null:
            throw outsideSubset(place, what="default methods")

_parseVariable(borrow Cursor cursor) returns Variable:
    while cursor.accept(text="mutable") or cursor.accept(text="own") or cursor.accept(text="borrow"):
        pass
    type = parseType(cursor)
    return Variable(place=cursor.place(), type, name=cursor.word())

_parseParameters(borrow Cursor cursor) returns immutable List<Variable>:
    if cursor.isAt(text="<"):
        throw outsideSubset(place=cursor.place(), what="type parameters")

    own List<Variable> parameters = []
    cursor.expect(text="(")
    while cursor.hasListed(count=parameters.length(), closer=")"):
        parameters.append(value=_parseVariable(cursor))
        if cursor.isAt(text="="):
            throw outsideSubset(place=cursor.place(), what="default values")

    freeze parameters as frozen
    return frozen

/** What follows the parameters. */
_parseFunction(borrow Cursor cursor, Place place, string name, immutable List<Variable> parameters) returns Function:
    optional TypeName result = null
    while true:
        if cursor.accept(text="returns"):
            cursor.accept(text="own")
            result = parseType(cursor)
        else if cursor.accept(text="unless") or cursor.accept(text="uses") or cursor.accept(text="changes"):
            cursor.name()
            while cursor.accept(text="and") or cursor.accept(text=",") or cursor.accept(text="."):
                cursor.name()
        else:
            break

    if cursor.isAtStatementEnd():
        return Function(place, name, parameters, result)
    return Function(place, name, parameters, result, body=parseBlock(cursor))

/** What follows `implements`. */
_parseClass(borrow Cursor cursor, Place place, string name, immutable List<Variable> header) returns Structure:
    isError = cursor.name() == "Error"
    while cursor.accept(text=","):
        isError = cursor.name() == "Error" or isError

    own List<Field> fields = []
    own List<Function> methods = []
    margin = cursor.openBlock()
    while cursor.hasItem(margin):
        if cursor.peek(ahead=1).text == "(":
            methods.append(value=_parseMethod(cursor))
        else if not cursor.accept(text="pass"):
            variable = _parseVariable(cursor)
            cursor.expect(text="=")
            fields.append(value=Field(variable, value=parseExpression(cursor)))
            cursor.endStatement()

    freeze fields as allFields
    freeze methods as allMethods
    return Structure(place, name, isError, header, fields=allFields, methods=allMethods)

_parseMethod(borrow Cursor cursor) returns Function:
    place = cursor.place()
    if cursor.isAt(text="drop"):
        throw outsideSubset(place, what="`drop` methods")
    return _parseFunction(cursor, place, name=cursor.name(), parameters=_parseParameters(cursor))
