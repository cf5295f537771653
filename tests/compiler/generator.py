"""Makes well-typed August programs from a seed, together with the output that each must give.

Every piece of a program is made twice over: as source text, and as a Python function that does what the language
says it does. So a mistake that all back ends share, because it lies in the lowering, shows up as well.
"""

import math
import operator
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

LIBRARY = """import Console from august.io
record Point(int x, float y)
record Label(string text)
choice Figure from Point and Label
error Fault(int code)
interface Step:
    apply(int n) returns int
interface Part { pass }
A() implements Part { pass }
B() implements Part { pass }
consume(own Part part) { pass }
twice(Step f, int n) { return f.apply(n=f.apply(n)) }
pick<T>(bool first, T a, T b):
    if first { return a }
    return b
maybe(bool present, int n) returns optional int:
    if present { return n }
    return null
figure(bool round, Point point, string text) returns Figure:
    if round { return point }
    return Label(text)
"""
TYPES = ["int", "int", "float", "bool", "string", "optional int", "List<int>", "Point"]
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne}
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@dataclass
class Frame:
    output: list[str]
    values: dict[str, Any] = field(default_factory=dict)


@dataclass
class Code:
    text: str
    run: Callable[[Frame], Any]


class Exit(Exception):
    """`break`, `continue`, `return`, or an error by its type's name."""

    def __init__(self, kind: str, value: int = 0) -> None:
        self.kind, self.value = kind, value


def wrap(number: int) -> int:
    return (number + 2**63) % 2**64 - 2**63


def divide(left: Any, right: Any) -> Any:
    if right == 0:
        raise Exit("ArithmeticError")
    if isinstance(left, float):
        return left / right
    return wrap(abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1))


def item(items: list[int], index: int) -> int:
    if not 0 <= index < len(items):
        raise Exit("IndexError")
    return items[index]


def show(value: Any, digits: int = 6) -> str:
    if isinstance(value, float):
        return "nan" if math.isnan(value) else f"{value:.{digits}g}"
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def constant(text: str, value: Any) -> Code:
    return Code(text, lambda frame: value)


def combine(template: str, meaning: Callable[..., Any], *parts: Code) -> Code:
    """Parts that are evaluated left to right."""
    return Code(template.format(*(part.text for part in parts)), lambda frame: meaning(*[part.run(frame) for part in parts]))


def leave(kind: str, value: int = 0) -> None:
    raise Exit(kind, value)


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = 0
        self.visible: list[tuple[str, str]] = []
        self.assignable: set[str] = set()
        self.functions: list[Callable[[Code], Code]] = []

    def name(self) -> str:
        self.names += 1
        return f"v{self.names}"

    def within(self, name: str, kind: str, make: Callable[[], Code]) -> Code:
        self.visible.append((name, kind))
        code = make()
        self.visible.pop()
        return code

    def leaf(self, kind: str) -> Code:
        names = [name for name, its in self.visible if its == kind]
        if names and self.random.random() < 0.7:
            name = self.random.choice(names)
            return Code(name, lambda frame: frame.values[name])
        number = self.random.choice([0, 1, 1, 2, 3, 7, -1, -5, 2**62, 2**63 - 1, -(2**63)])
        real = self.random.choice([0.0, 0.1, 1.5, -2.25, 1000000.0])
        text = self.random.choice(["", "a", "né", "x y"])
        return {"int": constant(f"({number})", number), "float": constant(f"({real})", real),
                "bool": constant(show(number > 1), number > 1), "string": constant(f"'{text}'", text),
                "optional int": constant(f"maybe(present={show(number > 1)}, n={number})", number if number > 1 else None),
                "List<int>": constant(f"[{number}, 2, 3]", [number, 2, 3]),
                "Point": constant(f"Point(x={number}, y={real})", (number, real))}[kind]

    def expression(self, kind: str, depth: int = 3) -> Code:
        if depth == 0 or self.random.random() < 0.15:
            return self.leaf(kind)

        def part(its: str) -> Code:
            return self.expression(its, depth - 1)

        if self.random.random() < 0.08:
            return combine("pick(first={}, a={}, b={})", lambda c, a, b: a if c else b, part("bool"), part(kind), part(kind))
        return self.random.choice(self.forms(kind, part))()

    def forms(self, kind: str, part: Callable[[str], Code]) -> list[Callable[[], Code]]:
        sign, apply = self.random.choice(list(ARITHMETIC.items()))
        relation, compare = self.random.choice(list(ORDERINGS.items()))
        number = self.random.choice(["int", "float"])
        forms: dict[str, list[Callable[[], Code]]] = {
            "int": [lambda: combine(f"({{}} {sign} {{}})", lambda a, b: wrap(apply(a, b)), part("int"), part("int")),
                    lambda: combine("({} / {})", divide, part("int"), part("int")),
                    lambda: combine("({} % {})", lambda a, b: wrap(a - divide(a, b) * b), part("int"), part("int")),
                    lambda: combine("{}.length()", lambda text: len(text.encode()), part("string")),
                    lambda: combine("{}[{}]", item, part("List<int>"), part("int")),
                    lambda: combine("{}.x", lambda point: point[0], part("Point")),
                    lambda: self.lazy("otherwise", part("optional int"), part("int"), lambda value: value is None),
                    lambda: self.match(part), lambda: self.closure(part),
                    lambda: self.random.choice(self.functions)(part("int")) if self.functions else part("int")],
            "float": [lambda: combine(f"({{}} {sign} {{}})", apply, part("float"), part(number)),
                      lambda: combine("({} / {})", divide, part("float"), part(number)),
                      lambda: combine("{}.y", lambda point: point[1], part("Point"))],
            "bool": [lambda: combine(f"({{}} {relation} {{}})", compare, part(number), part(number)),
                     lambda: combine("({} == {})", operator.eq, part("string"), part("string")),
                     lambda: combine("(not {})", operator.not_, part("bool")),
                     lambda: self.lazy("and", part("bool"), part("bool"), bool),
                     lambda: self.lazy("or", part("bool"), part("bool"), operator.not_)],
            "string": [lambda: combine("({} + {})", operator.add, part("string"), part("string")),
                       lambda: combine('$"{{{}}}:{{{}}}"', lambda a, b: f"{show(a, 17)}:{show(b)}",
                                       self.leaf(number), self.leaf("optional int"))],
            "optional int": [lambda: combine("maybe(n={}, present={})", lambda n, c: n if c else None, part("int"), part("bool")),
                             lambda: combine("{}.at(index={})", lambda xs, i: xs[i] if 0 <= i < len(xs) else None,
                                             part("List<int>"), part("int"))],
            "List<int>": [lambda: combine("[{}, {}]", lambda *items: list(items), part("int"), part("int")),
                          lambda: self.comprehension(part)],
            "Point": [lambda: combine("Point(y={}, x={})", lambda y, x: (x, float(y)), part(number), part("int")),
                      lambda: combine("({} with (x={}))", lambda point, x: (x, point[1]), part("Point"), part("int"))],
        }
        return forms[kind]

    def lazy(self, word: str, left: Code, right: Code, goes_on: Callable[[Any], bool]) -> Code:
        return Code(f"({left.text} {word} {right.text})", lambda frame: right.run(frame) if goes_on(value := left.run(frame)) else value)

    def match(self, part: Callable[[str], Code]) -> Code:
        subject = combine("figure(round={}, point={}, text='')", lambda c, point: point if c else None, part("bool"), part("Point"))
        name, other = self.name(), part("int")
        arm = self.within(name, "Point", lambda: part("int"))

        def run(frame: Frame) -> Any:
            frame.values[name] = subject.run(frame)
            return (arm if frame.values[name] else other).run(frame)

        return Code(f"(match {subject.text} {{ when Point {name} {{ {arm.text} }} else {{ {other.text} }} }})", run)

    def closure(self, part: Callable[[str], Code]) -> Code:
        step = self.leaf("int")
        return combine("twice(f=(int n) => n * 3 + {}, n={})", lambda s, n: wrap((n * 3 + s) * 3 + s), step, part("int"))

    def comprehension(self, part: Callable[[str], Code]) -> Code:
        name, items = self.name(), part("List<int>")
        value, wanted = (self.within(name, "int", lambda: part(kind)) for kind in ("int", "bool"))

        def run(frame: Frame) -> list[int]:
            return [value.run(frame) for frame.values[name] in items.run(frame) if wanted.run(frame)]

        return Code(f"[{value.text} for {name} in {items.text} if {wanted.text}]", run)

    def block(self, depth: int, jumps: list[str]) -> Code:
        """`jumps` are the ways out that are allowed here. What the block owns is dropped however it ends."""
        outer = len(self.visible)
        owned: list[str] = []
        movable: list[str] = []
        statements = [self.ownership(owned, movable) if self.random.random() < 0.25 else self.statement(depth, jumps)
                      for _ in range(self.random.randint(1, 5))]
        del self.visible[outer:]

        def run(frame: Frame) -> None:
            try:
                for statement in statements:
                    statement.run(frame)
            finally:
                frame.output += [frame.values.pop(name) for name in owned if name in frame.values]

        return Code("{\n" + "".join(statement.text + "\n" for statement in statements) + "}", run)

    def ownership(self, owned: list[str], movable: list[str]) -> Code:
        if movable and self.random.random() < 0.5:
            moved, when = movable.pop(self.random.randrange(len(movable))), self.expression("bool", 1)
            return Code(f"if {when.text} {{ consume(part={moved}) }}",
                        lambda frame: frame.output.append(frame.values.pop(moved)) if when.run(frame) else None)
        name, kind = self.name(), self.random.choice("AB")
        owned.append(name)
        movable.append(name)
        return Code(f"own Part {name} = {kind}()", lambda frame: frame.values.update({name: f"drop: library.aug:{kind}"}))

    def statement(self, depth: int, jumps: list[str]) -> Code:
        simple = [self.declare, self.declare, self.assign, self.write, self.write, lambda: self.jump(jumps)]
        nested = [lambda: self.branch(depth, jumps), lambda: self.loop(depth, jumps), lambda: self.attempt(depth, jumps)]
        forms: list[Callable[[], Code]] = [*simple, *(nested * 2 if depth else [])]
        return self.random.choice(forms)()

    def declare(self) -> Code:
        name, kind = self.name(), self.random.choice(TYPES)
        value = self.expression(kind)
        self.visible.append((name, kind))
        self.assignable.add(name)
        return Code(f"{kind} {name} = {value.text}", lambda frame: frame.values.update({name: value.run(frame)}))

    def assign(self) -> Code:
        targets = [(name, kind) for name, kind in self.visible if name in self.assignable]
        if not targets:
            return self.write()
        name, kind = self.random.choice(targets)
        value = self.expression(kind, 1 if kind == "string" else 3)
        return Code(f"{name} = {value.text}", lambda frame: frame.values.update({name: value.run(frame)}))

    def write(self) -> Code:
        value = self.expression(self.random.choice(TYPES[:6]))
        return Code(f"console.write(value={value.text})", lambda frame: frame.output.append(show(value.run(frame))))

    def jump(self, jumps: list[str]) -> Code:
        kind, when, value = self.random.choice([*jumps, "Fault"]), self.expression("bool", 1), self.leaf("int")
        text = {"return": f"return {value.text}", "Fault": f"throw Fault(code={value.text})"}.get(kind, kind)
        return Code(f"if {when.text} {{ {text} }}", lambda frame: leave(kind, value.run(frame)) if when.run(frame) else None)

    def branch(self, depth: int, jumps: list[str]) -> Code:
        when, first, second = self.expression("bool"), self.block(depth - 1, jumps), self.block(depth - 1, jumps)
        return Code(f"if {when.text} {first.text} else {second.text}", lambda frame: (first if when.run(frame) else second).run(frame))

    def loop(self, depth: int, jumps: list[str]) -> Code:
        name, items = self.name(), self.expression("List<int>", 2)
        body = self.within(name, "int", lambda: self.block(depth - 1, [*jumps, "break", "continue"]))

        def run(frame: Frame) -> None:
            for frame.values[name] in items.run(frame):
                try:
                    body.run(frame)
                except Exit as exit:
                    if exit.kind == "break":
                        break
                    if exit.kind != "continue":
                        raise

        return Code(f"for {name} in {items.text} {body.text}", run)

    def attempt(self, depth: int, jumps: list[str]) -> Code:
        errors = ["Fault", "ArithmeticError", "IndexError"]
        caught = self.random.choice([*errors, "Error", "Error", "Error"])
        body, clause = self.block(depth - 1, jumps), self.block(depth - 1, jumps)
        always = self.block(0, []) if self.random.random() < 0.5 else None

        def run(frame: Frame) -> None:
            try:
                body.run(frame)
            except Exit as exit:
                if exit.kind not in (errors if caught == "Error" else [caught]):
                    raise
                clause.run(frame)
            finally:
                if always:
                    always.run(frame)

        return Code(f"try {body.text} catch {caught} error {clause.text}" + (f" always {always.text}" if always else ""), run)

    def function(self, name: str) -> tuple[str, Callable[[Frame, int], int]]:
        body = self.within("n0", "int", lambda: self.block(2, ["return"]))

        def call(frame: Frame, argument: int) -> int:
            try:
                body.run(Frame(frame.output, {"n0": argument}))
            except Exit as exit:
                if exit.kind != "return":
                    raise
                return exit.value
            return argument

        return f"{name}(resolve Console console, int n0) returns int {body.text[:-1]}return n0\n}}\n", call


def generate(seed: int, functions: int = 12) -> tuple[dict[str, str], str]:
    """The files of a program, and what it writes to stdout and stderr together under AUG_TRACE_DROPS."""
    generator = Generator(seed)
    library, main = LIBRARY, "import everything from august.io\nimport everything from library\nimplement Console with SystemConsole\n"
    frame = Frame([])
    for index in range(functions):
        text, call = generator.function(f"f{index}")
        library += text
        main += f"try {{ print(value=f{index}(n0={index})) }} catch Error error {{ print(value=error) }}\n"
        try:
            frame.output.append(str(call(frame, index)))
        except Exit as exit:
            frame.output.append("<library.aug:Fault>" if exit.kind == "Fault" else f"<{exit.kind}>")

        def caller(argument: Code, index: int = index, call: Callable[[Frame, int], int] = call) -> Code:
            return Code(f"f{index}(n0={argument.text})", lambda frame: call(frame, argument.run(frame)))

        # Only the first few are called by others, so that running time stays bounded.
        if index < 2:
            generator.functions.append(caller)
    return {"main.aug": main, "library.aug": library}, "".join(line + "\n" for line in frame.output)
