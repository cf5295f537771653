// Walks the tree of a small program, which adds up the lengths of the Collatz chains below n. Variables go by name.
interface Node:
    run(borrow Map<string, int> variables) returns int changes variables unless ArithmeticError

Number(int value) implements Node:
    run(borrow Map<string, int> variables):
        return value

Variable(string name) implements Node:
    run(borrow Map<string, int> variables):
        return variables[name] otherwise 0

Assign(string name, Node value) implements Node:
    run(borrow Map<string, int> variables):
        result = value.run(variables)
        variables.set(key=name, value=result)
        return result

/** `operator` is 0 to 4, for `+`, `*`, `/`, `%` and `<`. */
Binary(int operator, Node left, Node right) implements Node:
    run(borrow Map<string, int> variables):
        a = left.run(variables)
        b = right.run(variables)
        match operator:
            when 0:
                return a + b
            when 1:
                return a * b
            when 2:
                return a / b
            when 3:
                return a % b
            else:
                if a < b:
                    return 1
                return 0

If(Node condition, Node yes, Node no) implements Node:
    run(borrow Map<string, int> variables):
        if condition.run(variables) != 0:
            return yes.run(variables)
        return no.run(variables)

While(Node condition, List<Node> body) implements Node:
    run(borrow Map<string, int> variables):
        while condition.run(variables) != 0:
            for statement in body:
                statement.run(variables)
        return 0

_with(string name, int operator, int value) returns Node:
    return Binary(operator, left=Variable(name), right=Number(value))

_increment(string name) returns Node:
    return Assign(name, value=_with(name, operator=0, value=1))

run(int n):
    tripled = Binary(operator=0, left=_with(name="number", operator=1, value=3), right=Number(value=1))
    step = If(condition=_with(name="number", operator=3, value=2), yes=tripled, no=_with(name="number", operator=2, value=2))
    chain = While(
        condition=Binary(operator=4, left=Number(value=1), right=Variable(name="number")),
        body=[Assign(name="number", value=step), _increment(name="steps")]
    )
    program = While(
        condition=_with(name="first", operator=4, value=n),
        body=[Assign(name="number", value=Variable(name="first")), chain, _increment(name="first")]
    )

    own Map<string, int> variables = {}
    program.run(variables)
    return variables["steps"] otherwise 0
