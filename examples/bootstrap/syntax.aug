// The tree that the parser makes. It leaves out what only the checks of ownership, errors and effects would read.

import Place from source

/** `optional T` has the name "optional", and `T` as its argument. */
record TypeName(Place place, string name, immutable List<TypeName> arguments)

// Expressions.

record Expression(Place place, Term term)
choice Term from Number and Truth and Text and Null and ListOf and EmptyMap and
    Name and Member and Call and Spelled and Unary and Binary

record Number(int value)
record Truth(bool value)
record Text(string value)
record Null()
record ListOf(immutable List<Expression> items)
record EmptyMap()
record Name(string name)
record Member(Expression object, string name)
/** `items[i]` is a call of `get` whose argument has the label "". */
record Call(optional Expression receiver, string name, immutable List<Argument> arguments)
record Argument(string label, Expression value)
/** A hole of an interpolated string. The string itself is a chain of `+`. */
record Spelled(Expression value)
record Unary(string operator, Expression operand)
record Binary(string operator, Expression left, Expression right)

// Statements.

record Statement(Place place, Action action)
choice Action from Evaluate and Declare and Assign and Return and Throw and Jump and
    Block and If and While and For and Match and Try

record Evaluate(Expression value)
record Declare(optional TypeName type, string name, Expression value)
/** Declares its target, if that is a new name. */
record Assign(Expression target, Expression value)
record Return(optional Expression value)
record Throw(Expression value)
/** `break` or `continue`. */
record Jump(string word)
record Block(immutable List<Statement> statements)
record If(Expression condition, Block body, Block other)
record While(Expression condition, Block body)
record For(string name, Expression items, Block body)
record Match(Expression subject, immutable List<Arm> arms)
record Try(Block body, immutable List<Arm> clauses)

/** An arm of a `match`, or a `catch` clause. */
record Arm(Place place, Pattern pattern, Block body)
choice Pattern from Anything and Equal and Present and Typed

record Anything()
record Equal(Expression literal)
record Present(string name)
record Typed(TypeName type, string name)

// Declarations.

record Variable(Place place, TypeName type, string name)

/** Only the library's built-in routines have no body. */
record Function(
    Place place,
    string name,
    immutable List<Variable> parameters,
    optional TypeName result,
    optional Block body
)

/** A field in the body of a class. */
record Field(Variable variable, Expression value)

/** A record, a class or an error. */
record Structure(
    Place place,
    string name,
    bool isError,
    immutable List<Variable> header,
    immutable List<Field> fields,
    immutable List<Function> methods
)

record Choice(Place place, string name, immutable List<TypeName> members)

/** Its methods are left out, since the subset cannot call through one. */
record Interface(Place place, string name)

/** With no names, it imports everything. */
record Import(Place place, immutable List<string> names, string module)

choice Item from Function and Structure and Choice and Interface and Import and Statement

record Module(string path, immutable List<Item> items)
