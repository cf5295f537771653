// Types. Every value is one word:
//
//   int, bool                  the number; 0 or 1
//   string, Bytes, List, Map   an address: see library.aug
//   a record, class or error   the address of its type's name, followed by its fields
//   optional T                 0 for null, or else the address of a word that holds the T

/** A declared type is named by its file, as in `lexer.aug:Token`. `optional T` has the name "optional". */
record Type(string name, immutable List<Type> arguments)

/** A parameter or a field. */
record Slot(string name, Type type)

/** How to call the routine at the label `symbol`. A method's receiver is its first parameter. */
record Signature(string symbol, immutable List<Slot> parameters, Type result)

plain(string name) returns Type:
    return Type(name, arguments=[])

/** As it is written. Two types are the same if this is. */
describe(Type type) returns string:
    if type.name == "optional":
        return "optional " + describe(type=type.arguments[0])
    if type.arguments.length() == 0:
        return type.name

    own List<string> arguments = []
    for argument in type.arguments:
        arguments.append(value=describe(type=argument))
    return $"{type.name}<{arguments.join(separator=", ")}>"

/** In the library's methods of List and Map, `Item` stands for the receiver's last type argument. */
specialize(Type type, Type receiver) returns Type:
    if type.name == "Item" and receiver.arguments.length() > 0:
        return receiver.arguments[receiver.arguments.length() - 1]

    own List<Type> arguments = []
    for argument in type.arguments:
        arguments.append(value=specialize(type=argument, receiver))
    freeze arguments as frozen
    return Type(name=type.name, arguments=frozen)

test specialize:
    when "a map":
        it "puts the type of its values in place of `Item`":
            map = Type(name="Map", arguments=[plain(name="string"), Type(name="List", arguments=[plain(name="int")])])
            result = specialize(type=Type(name="optional", arguments=[plain(name="Item")]), receiver=map)
            assertEqual(actual=describe(type=result), expected="optional List<int>")

/** The position of the slot with this name, or -1. */
findSlot(List<Slot> slots, string name) returns int:
    for index in 0.until(end=slots.length()):
        if slots[index].name == name:
            return index
    return -1
