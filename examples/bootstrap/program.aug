// What a program declares, and what each name means in each of its files.
//
// A declaration has one symbol: `lexer.aug:Token` in a file, or the bare name in the library. A method's symbol is
// that of its type, a dot and its name, as in `List.append`.

import everything from source
import everything from syntax
import everything from types
import everything from library
import pathOf from loader

symbolFor(string path, string name) returns string:
    if isLibrary(path):
        return name
    return $"{path}:{name}"

/** The library gives `int`, `List` and the like their methods as functions whose first parameter is `self`. */
symbolOfFunction(string path, Function declared) returns string:
    if isLibrary(path) and declared.parameters.length() > 0 and declared.parameters[0].name == "self":
        return $"{declared.parameters[0].type.name}.{declared.name}"
    return symbolFor(path, name=declared.name)

Program() implements Part:
    /** From `PATH NAME` to the symbol that the name has in that file. */
    mutable Map<string, string> _symbols = {}
    /** By path, the names that the file lets others import. */
    mutable Map<string, List<string>> _exports = {}
    /** By symbol: "function", "structure", "error", "choice" or "interface". */
    mutable Map<string, string> _kinds = {}
    /** By symbol. A type's own is that of its constructor. */
    mutable Map<string, Signature> _signatures = {}
    mutable Map<string, List<Slot>> _fields = {}
    mutable Map<string, List<string>> _members = {}

    /** The files that it imports must have been added. */
    add(Module module):
        self._addNames(module)
        for item in module.items:
            match item:
                when Function declared:
                    symbol = symbolOfFunction(path=module.path, declared)
                    self._addSignature(symbol, parameters=declared.parameters, declared)
                when Structure structure:
                    self._addStructure(structure)
                when Choice union:
                    self._addChoice(union)
                else:
                    pass

    /** The symbol of a name that is used at this place. */
    lookUp(string name, Place place) returns string:
        symbol = _symbols[$"{place.path} {name}"]
        if symbol == null and (isLibrary(path=place.path) or not name.startsWith(prefix="_")):
            symbol = _symbols[$"{preludePath()} {name}"]

        match symbol:
            when some found:
                return found
            when null:
                throw CompileError(place, message=$"`{name}` is unknown, or outside the subset")

    signatureOf(string symbol) returns optional Signature:
        return _signatures[symbol]

    fieldsOf(Type type) returns List<Slot>:
        List<Slot> none = []
        return _fields[type.name] otherwise none

    /** The records of a choice, and none for any other type. */
    membersOf(Type type) returns List<string>:
        List<string> none = []
        return _members[type.name] otherwise none

    /** Whether a value is the address of its type's name. */
    isObject(Type type) returns bool:
        return type.name == "Error" or _kinds.contains(key=type.name)

    /** Whether a value of one type is, as it stands, a value of the other. */
    fits(Type actual, Type wanted) returns bool:
        if actual.name == "void":
            return false
        if actual.name == "Word" or wanted.name == "Word" or describe(type=actual) == describe(type=wanted):
            return true

        if wanted.name == "optional" and actual.name == "optional":
            return self.fits(actual=actual.arguments[0], wanted=wanted.arguments[0])
        if wanted.name == "optional":
            return actual.name == "null"
        if wanted.name == "Error":
            return (_kinds[actual.name] otherwise "") == "error"
        return self.membersOf(type=wanted).contains(value=actual.name)

    typeOf(TypeName written) returns Type:
        place = written.place
        own List<Type> arguments = []
        for argument in written.arguments:
            if argument.name == "optional" or argument.name == "void":
                throw outsideSubset(place, what=$"type arguments that are `{argument.name}`")
            arguments.append(value=self.typeOf(written=argument))
        freeze arguments as frozen

        name = written.name
        count = 0
        if name == "optional" or name == "List":
            count = 1
        else if name == "Map":
            count = 2
        else if not isBuiltInType(name, path=place.path):
            name = self._declaredType(name, place)

        if frozen.length() != count:
            throw CompileError(place, message=$"`{written.name}` takes {count} type arguments")
        if name == "Map" and frozen[0].name != "string":
            throw outsideSubset(place, what="maps with keys other than strings")
        return Type(name, arguments=frozen)

    _declaredType(string name, Place place) returns string:
        symbol = self.lookUp(name, place)
        kind = _kinds[symbol] otherwise ""
        if kind == "interface":
            throw outsideSubset(place, what="values whose type is an interface")
        if kind == "function":
            throw CompileError(place, message=$"`{name}` is not a type")
        return symbol

    _addNames(Module module):
        _exports.set(key=module.path, value=[])
        own List<string> exports = []
        for item in module.items:
            match item:
                when Function declared:
                    if symbolOfFunction(path=module.path, declared) == symbolFor(path=module.path, name=declared.name):
                        self._declare(name=declared.name, kind="function", place=declared.place, exports)
                when Structure structure:
                    kind = "structure"
                    if structure.isError:
                        kind = "error"
                    self._declare(name=structure.name, kind, place=structure.place, exports)
                when Choice union:
                    self._declare(name=union.name, kind="choice", place=union.place, exports)
                when Interface declared:
                    self._declare(name=declared.name, kind="interface", place=declared.place, exports)
                when Import request:
                    self._import(request)
                when Statement statement:
                    pass

        freeze exports as frozen
        _exports.set(key=module.path, value=frozen)

    _declare(string name, string kind, Place place, borrow List<string> exports):
        symbol = symbolFor(path=place.path, name)
        self._name(name, symbol, place)
        _kinds.set(key=symbol, value=kind)
        if not name.startsWith(prefix="_"):
            exports.append(value=name)

    _import(Import request):
        path = pathOf(request)
        List<string> none = []
        offered = _exports[path] otherwise none
        List<string> names = request.names
        if names.length() == 0:
            names = offered

        for name in names:
            if not offered.contains(value=name):
                throw CompileError(place=request.place, message=$"`{path}` offers no `{name}` to the subset")
            self._name(name, symbol=symbolFor(path, name), place=request.place)

    _name(string name, string symbol, Place place):
        if _symbols.contains(key=$"{place.path} {name}"):
            throw CompileError(place, message=$"`{name}` is already declared")
        _symbols.set(key=$"{place.path} {name}", value=symbol)

    _slotsOf(List<Variable> variables) returns immutable List<Slot>:
        own List<Slot> slots = []
        for variable in variables:
            if findSlot(slots=slots.slice(start=0), name=variable.name) >= 0:
                throw CompileError(place=variable.place, message=$"`{variable.name}` is already declared")
            slots.append(value=Slot(name=variable.name, type=self.typeOf(written=variable.type)))

        freeze slots as frozen
        return frozen

    _addSignature(string symbol, List<Variable> parameters, Function declared):
        if _signatures.contains(key=symbol):
            throw CompileError(place=declared.place, message=$"`{declared.name}` is already declared")

        void = TypeName(place=declared.place, name="void", arguments=[])
        result = self.typeOf(written=declared.result otherwise void)
        _signatures.set(key=symbol, value=Signature(symbol, parameters=self._slotsOf(variables=parameters), result))

    _addStructure(Structure structure):
        symbol = symbolFor(path=structure.place.path, name=structure.name)
        _signatures.set(
            key=symbol,
            value=Signature(symbol, parameters=self._slotsOf(variables=structure.header), result=plain(name=symbol))
        )

        fields = structure.header.slice(start=0)
        for field in structure.fields:
            borrow fields:
                fields.append(value=field.variable)
        _fields.set(key=symbol, value=self._slotsOf(variables=fields))

        owner = TypeName(place=structure.place, name=structure.name, arguments=[])
        for method in structure.methods:
            parameters = [Variable(place=method.place, type=owner, name="self")]
            for parameter in method.parameters:
                borrow parameters:
                    parameters.append(value=parameter)
            self._addSignature(symbol=$"{symbol}.{method.name}", parameters, declared=method)

    _addChoice(Choice union):
        own List<string> members = []
        for member in union.members:
            name = self.typeOf(written=member).name
            if (_kinds[name] otherwise "") != "structure":
                throw CompileError(place=member.place, message=$"`{member.name}` is not a record")
            members.append(value=name)

        freeze members as frozen
        _members.set(key=symbolFor(path=union.place.path, name=union.name), value=frozen)
