"""Random expressions of a given type."""

import operator
import random
from collections.abc import Callable
from typing import Any

from tests.compiler.generator.model import Code, Frame, Function, combine, constant, divide, invoke, item, show, wrap

TASK = "Task<int>"
TYPES = ["int", "int", "float", "bool", "string", "optional int", "List<int>", "Point"]
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne}
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


class Expressions:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = 0
        self.visible: list[tuple[str, str]] = []
        self.assignable: set[str] = set()
        self.functions: list[Function] = []

    def name(self) -> str:
        self.names += 1
        return f"v{self.names}"

    def within(self, name: str, kind: str, make: Callable[[], Code]) -> Code:
        self.visible.append((name, kind))
        code = make()
        self.visible.pop()
        return code

    def names_of(self, kind: str) -> list[str]:
        return [name for name, its in self.visible if its == kind]

    def leaf(self, kind: str) -> Code:
        names = self.names_of(kind)
        if names and self.random.random() < 0.7:
            name = self.random.choice(names)
            return Code(name, lambda frame: frame.values[name])

        number = self.random.choice([0, 1, 1, 2, 3, 7, -1, -5, 2**62, 2**63 - 1, -(2**63)])
        real = self.random.choice([0.0, 0.1, 1.5, -2.25, 1000000.0])
        text = self.random.choice(["", "a", "né", "x y"])
        return {"int": constant(f"({number})", number), "float": constant(f"({real})", real),
                "bool": constant(show(number > 1), number > 1), "string": constant(f"'{text}'", text),
                "optional int": invoke(f"maybe(present={show(number > 1)}, n={number})", lambda: number if number > 1 else None),
                "List<int>": constant(f"[{number}, 2, 3]", [number, 2, 3]),
                "Point": invoke(f"Point(x={number}, y={real})", lambda: (number, real))}[kind]

    def expression(self, kind: str, depth: int = 3) -> Code:
        if depth == 0 or self.random.random() < 0.15:
            return self.leaf(kind)

        def part(its: str) -> Code:
            return self.expression(its, depth - 1)

        if self.random.random() < 0.08:
            return invoke("pick(first={}, a={}, b={})", lambda c, a, b: a if c else b, part("bool"), part(kind), part(kind))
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
                    lambda: self.plain_call(part("int")), self.task_result],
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
            "optional int": [lambda: invoke("maybe(n={}, present={})", lambda n, c: n if c else None, part("int"), part("bool")),
                             lambda: combine("{}.at(index={})", lambda xs, i: xs[i] if 0 <= i < len(xs) else None,
                                             part("List<int>"), part("int"))],
            "List<int>": [lambda: combine("[{}, {}]", lambda *items: list(items), part("int"), part("int")),
                          lambda: self.comprehension(part)],
            "Point": [lambda: invoke("Point(y={}, x={})", lambda y, x: (x, float(y)), part(number), part("int")),
                      lambda: invoke("({} with (x={}))", lambda point, x: (x, point[1]), part("Point"), part("int"))],
        }
        return forms[kind]

    def plain_call(self, n0: Code) -> Code:
        functions = [function for function in self.functions if not function.mode]
        if not functions:
            return n0
        function = self.random.choice(functions)
        return Code(f"{function.name}(n0={n0.text})", lambda frame: function.run(frame, n0.run(frame), None))

    def task_result(self) -> Code:
        if not self.names_of(TASK):
            return self.leaf("int")
        name = self.random.choice(self.names_of(TASK))
        return Code(f"(wait for {name})", lambda frame: frame.task.wait_for(frame.values[name])[0])

    def lazy(self, word: str, left: Code, right: Code, goes_on: Callable[[Any], bool]) -> Code:
        return Code(f"({left.text} {word} {right.text})", lambda frame: right.run(frame) if goes_on(value := left.run(frame)) else value)

    def match(self, part: Callable[[str], Code]) -> Code:
        subject = invoke("figure(round={}, point={}, text='')", lambda c, point: point if c else None, part("bool"), part("Point"))
        name, other = self.name(), part("int")
        arm = self.within(name, "Point", lambda: part("int"))

        def run(frame: Frame) -> Any:
            frame.values[name] = subject.run(frame)
            return (arm if frame.values[name] else other).run(frame)

        return Code(f"(match {subject.text} {{ when Point {name} {{ {arm.text} }} else {{ {other.text} }} }})", run)

    def closure(self, part: Callable[[str], Code]) -> Code:
        # Making a function value calls a constructor.
        step = invoke("{}", int, self.leaf("int"))
        return invoke("twice(f=(int n) => n * 3 + {}, n={})", lambda s, n: wrap((n * 3 + s) * 3 + s), step, part("int"))

    def comprehension(self, part: Callable[[str], Code]) -> Code:
        name, items = self.name(), part("List<int>")
        value, wanted = (self.within(name, "int", lambda: part(kind)) for kind in ("int", "bool"))

        def run(frame: Frame) -> list[int]:
            return [value.run(frame) for frame.values[name] in frame.passes(items.run(frame)) if wanted.run(frame)]

        return Code(f"[{value.text} for {name} in {items.text} if {wanted.text}]", run)
