// Records, choices, classes and collections, in the subset that examples/bootstrap compiles too.

// --- main.aug
import everything from sums
formula = Sum(terms=[Constant(value=2), Variable(name="x"), Sum(terms=[Variable(name="y"), Constant(value=0)])])
own Map<string, int> values = {}
values.set(key="x", value=1)
values.set(key="x", value=40)
own Evaluator evaluator = Evaluator(values)
print(value=$"{evaluator.valueOf(formula)} {evaluator.visits} {evaluator.unknown.join(separator="+")}")
// STDOUT: 42 6 y

evaluator.visits = 0
print(value=$"{evaluator.visits} {evaluator.unknown.pop()} {evaluator.unknown.pop()}")
// STDOUT: 0 y null
for count in 0.until(end=3):
    print(value=describe(count))
// STDOUT: none
// STDOUT: one
// STDOUT: many
print(value=formula.terms)
// STDOUT: <List>

// --- sums.aug
record Constant(int value)
record Variable(string name)
record Sum(immutable List<Formula> terms)
choice Formula from Constant and Variable and Sum

interface Calculator:
    valueOf(Formula formula) returns int changes self

Evaluator(own Map<string, int> _values) implements Calculator:
    mutable int visits = 0
    mutable List<string> unknown = []

    valueOf(Formula formula) returns int:
        visits = visits + 1
        match formula:
            when Constant constant:
                return constant.value
            when Variable variable:
                return self._lookUp(name=variable.name)
            when Sum sum:
                total = 0
                for term in sum.terms:
                    total = total + self.valueOf(formula=term)
                return total

    _lookUp(string name) returns int:
        match _values[name]:
            when some value:
                return value
            when null:
                unknown.append(value=name)
                return 0

describe(int count) returns string:
    match count:
        when 0:
            return "none"
        when 1:
            return "one"
        else:
            return "many"
