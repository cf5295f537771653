"""Random statements: control flow, ownership, loans and tasks."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tests.compiler.generator.exits import CANCELLED, Exit
from tests.compiler.generator.expressions import TASK, TYPES, Expressions
from tests.compiler.generator.model import Code, Frame, Function, Part, dropping, invoke, leave, show


@dataclass(frozen=True)
class Place:
    """What is allowed where a statement stands."""

    depth: int
    jumps: tuple[str, ...] = ()
    in_scope: bool = False
    in_always: bool = False
    #: In a loop inside the innermost scope. A task started there holds its variables until the scope ends.
    repeats: bool = False

    def inner(self) -> "Place":
        return replace(self, depth=self.depth - 1)


def sequence(*statements: Code) -> Code:
    return Code("\n".join(statement.text for statement in statements), lambda frame: [statement.run(frame) for statement in statements])


class Statements(Expressions):
    def body(self, place: Place, movable: list[str]) -> Code:
        """The statements of a block. `movable` are the owned values that it may give away."""
        outer = len(self.visible)
        # Exits from a block with many owned values share their code.
        crowd = [self.own(movable) for _ in range(13 if self.random.random() < 0.04 else 0)]
        statements = crowd + [self.statement(place, movable) for _ in range(self.random.randint(1, 5))]
        del self.visible[outer:]
        return sequence(*statements)

    def block(self, place: Place) -> Code:
        body = self.body(place, [])
        return Code(f"{{\n{body.text}\n}}", lambda frame: frame.run_block(body.run))

    def statement(self, place: Place, movable: list[str]) -> Code:
        forms: list[Callable[[], Code]] = [
            self.declare, self.declare, self.assign, self.write, self.write, self.spin, lambda: self.jump(place),
            lambda: self.own(movable), lambda: self.own(movable), lambda: self.consume(movable), lambda: self.replace_field(movable)]
        if self.functions:
            forms += [lambda: self.call(movable, starts=False)]
        if self.functions and place.in_scope:
            forms += [lambda: self.call(movable, starts=True, repeats=place.repeats)] * 4
        if self.names_of(TASK):
            forms += [self.wait] * 2
        if place.depth:
            forms += [lambda: self.branch(place), lambda: self.loop(place), lambda: self.attempt(place)] * 2
            forms += [lambda: self.loan(place)]
        if place.depth and self.functions and not place.in_always:
            forms += [lambda: self.scope(place)] * 4
        return self.random.choice(forms)()

    # Values.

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

    def write(self, value: Code | None = None) -> Code:
        shown = value or self.expression(self.random.choice(TYPES[:6]))
        return Code(f"console.write(value={shown.text})", lambda frame: frame.write(show(shown.run(frame))))

    # Control flow.

    def jump(self, place: Place) -> Code:
        kind, when, value = self.random.choice([*place.jumps, "Fault"]), self.expression("bool", 1), self.leaf("int")
        if kind == "Fault":
            value = invoke("Fault(code={})", int, value)
        text = {"return": f"return {value.text}", "Fault": f"throw {value.text}"}.get(kind, kind)
        return Code(f"if {when.text} {{ {text} }}", lambda frame: leave(kind, value.run(frame)) if when.run(frame) else None)

    def branch(self, place: Place) -> Code:
        when, first, second = self.expression("bool"), self.block(place.inner()), self.block(place.inner())
        return Code(f"if {when.text} {first.text} else {second.text}", lambda frame: (first if when.run(frame) else second).run(frame))

    def loop(self, place: Place) -> Code:
        name, items = self.name(), self.expression("List<int>", 2)
        body = self.within(name, "int", lambda: self.block(replace(place.inner(), repeats=True, jumps=(*place.jumps, "break", "continue"))))

        def run(frame: Frame) -> None:
            for frame.values[name] in frame.passes(items.run(frame)):
                try:
                    body.run(frame)
                except Exit as exit:
                    if exit.kind not in ("break", "continue"):
                        raise
                    exit.end_blocks()
                    if exit.kind == "break":
                        break

        return Code(f"for {name} in {items.text} {body.text}", run)

    def attempt(self, place: Place) -> Code:
        caught = self.random.choice(["Fault", "ArithmeticError", "IndexError", "Error", "Error", "Error"])
        body, clause = self.block(place.inner()), self.block(place.inner())
        always = self.block(Place(0, in_always=True)) if self.random.random() < 0.5 else None

        def try_and_catch(frame: Frame) -> None:
            try:
                body.run(frame)
            except Exit as exit:
                exit.end_blocks()
                if not exit.is_failure or exit.kind == CANCELLED or caught not in ("Error", exit.kind):
                    raise
                clause.run(frame)

        def run(frame: Frame) -> None:
            assert always
            try:
                try_and_catch(frame)
            except Exit as exit:
                exit.end_blocks()
                raise
            finally:
                frame.task.cleanup_depth += 1
                try:
                    always.run(frame)
                finally:
                    frame.task.cleanup_depth -= 1

        text = f"try {body.text} catch {caught} error {clause.text}"
        return Code(f"{text} always {always.text}", run) if always else Code(text, try_and_catch)

    # Ownership.

    def fresh_part(self) -> Code:
        text, lines = self.random.choice([("A()", dropping("A")), ("B()", dropping("B")), ("makePart()", dropping("Pair", "B", "A")),
                                          ("Pair(left=A(), right=Noisy())", dropping("Pair", "A", "Noisy", "B"))])
        return invoke(text, lambda: lines)

    def moved_part(self, movable: list[str]) -> Code:
        """An argument for an `own` parameter. It must come last, since a variable moves only once all are there."""
        if not movable or self.random.random() < 0.3:
            return self.fresh_part()
        name = movable.pop(self.random.randrange(len(movable)))
        return Code(name, lambda frame: frame.values.pop(name))

    def own(self, movable: list[str]) -> Code:
        name, part = self.name(), self.moved_part(movable)
        movable.append(name)
        return Code(f"own Part {name} = {part.text}", lambda frame: frame.own(name, part.run(frame)))

    def consume(self, movable: list[str]) -> Code:
        when, part = self.expression("bool", 1), self.moved_part(movable)
        return Code(f"if {when.text} {{ consume(part={part.text}) }}",
                    lambda frame: frame.call(lambda callee: None, 0, part.run(frame)) if when.run(frame) else None)

    def replace_field(self, movable: list[str]) -> Code:
        """A method drops the old value of an owned field, through a loan of the owner."""
        name, part = self.name(), self.moved_part(movable)

        def run(frame: Frame) -> None:
            frame.task.check()
            frame.own(name, dropping("Slot", "A"))

            def put(callee: Frame) -> None:
                frame.output += dropping("A")
                frame.values[name] = dropping("Slot") + callee.values.pop("part")

            frame.call(put, 0, part.run(frame))

        return Code(f"own Slot {name} = Slot(held=A())\nrefill(slot={name}, part={part.text})", run)

    def loan(self, place: Place) -> Code:
        """A managed list is changed inside a `borrow` block, by a callee and in place, and read afterwards."""
        name, first, second = self.name(), self.expression("int", 1), self.expression("int", 1)
        inner = self.block(place.inner())

        def run(frame: Frame) -> None:
            items = [1]
            items.append(invoke("{}", int, first).run(frame))
            inner.run(frame)
            frame.values[name] = [*items, second.run(frame)]

        self.visible.append((name, "List<int>"))
        return Code(f"{name} = [1]\nborrow {name} {{\ngrow(items={name}, n={first.text})\nif true {inner.text}\n"
                    f"{name}.append(value={second.text})\n}}", run)

    # Calls and tasks.

    def call(self, movable: list[str], starts: bool, opens_scope: bool = False, repeats: bool = False) -> Code:
        function, n0 = self.random.choice(self.functions), self.expression("int", 1)
        lent, before = self.name(), []

        part = None
        if function.mode == "own":
            part = self.moved_part(movable)
        elif function.mode == "borrow" and (repeats or self.random.random() < 0.5):
            # An owned temporary lasts to the end of the block.
            made = invoke("makePart()", lambda: dropping("Pair", "B", "A"))
            part = Code(made.text, lambda frame: frame.own(lent, made.run(frame)))
        elif function.mode == "borrow":
            fresh = self.fresh_part()
            before = [Code(f"own Part {lent} = {fresh.text}", lambda frame: frame.own(lent, fresh.run(frame)))]
            part = Code(lent, lambda frame: None)

        arguments = Code(f"{function.name}(n0={n0.text}{f', part={part.text}' if part else ''})",
                         lambda frame: (n0.run(frame), part.run(frame) if part else None))
        if starts and before and not opens_scope:
            # A block must wait for a task that has one of its variables, but an error may come first.
            started, task = self.start(function, arguments), self.names_of(TASK)[-1]
            return sequence(*before, started, self.write(), Code(f"wait for {task}", lambda frame: frame.task.wait_for(frame.values[task])))
        if starts:
            return sequence(*before, self.start(function, arguments))
        return sequence(*before, self.write(Code(arguments.text, lambda frame: function.run(frame, *arguments.run(frame)))))

    def start(self, function: Function, arguments: Code) -> Code:
        name = self.name()
        self.visible.append((name, TASK))

        def run(frame: Frame) -> None:
            n0: int
            part: Part | None
            n0, part = arguments.run(frame)
            frame.values[name] = frame.task.start(lambda task: function.run(Frame(frame.output, task), n0, part),
                                                  lambda: frame.output.extend(part or []))
            if function.mode == "borrow":
                frame.blocks[-1].borrowers.append(frame.values[name])

        return Code(f"{name} = start {arguments.text}", run)

    def wait(self) -> Code:
        names = self.names_of(TASK)
        tasks = self.random.sample(names, self.random.randint(1, min(3, len(names))))
        results = [self.name() for _ in tasks]
        self.visible += [(result, "int") for result in results]
        return Code(f"wait for {' and '.join(tasks)} to {' and '.join(results)}",
                    lambda frame: frame.values.update(zip(results, frame.task.wait_for(*(frame.values[task] for task in tasks)))))

    def scope(self, place: Place) -> Code:
        outer = len(self.visible)
        starts = [self.call([], starts=True, opens_scope=True) for _ in range(self.random.randint(0, 3))]
        body = sequence(*starts, self.body(replace(place.inner(), in_scope=True, repeats=False), []))
        del self.visible[outer:]
        return Code(f"scope {{\n{body.text}\n}}", lambda frame: frame.run_block(body.run, is_scope=True))

    def spin(self) -> Code:
        """Long enough, often, for a task to lose its turn."""
        count = self.random.choice([40, 130, 300])

        def run(frame: Frame) -> None:
            frame.task.check()
            list(frame.passes(range(count)))

        return Code(f"spin(count={count})", run)
