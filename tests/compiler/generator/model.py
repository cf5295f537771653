"""What a generated program does: its calls, blocks and values, in Python."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from tests.compiler.generator.exits import Exit
from tests.compiler.generator.tasks import Task

#: An owned value, as the lines that dropping it writes.
Part = list[str]


@dataclass
class Block:
    #: The names of its owned values. One that has moved is no longer in the frame.
    owned: list[str] = field(default_factory=list)
    borrowers: list[Task] = field(default_factory=list)


@dataclass
class Frame:
    output: list[str]
    task: Task
    values: dict[str, Any] = field(default_factory=dict)
    blocks: list[Block] = field(default_factory=list)

    def own(self, name: str, part: Part) -> None:
        self.values[name] = part
        self.blocks[-1].owned.append(name)

    def write(self, line: str) -> None:
        self.task.check()
        self.output.append(line)

    def passes(self, items: Iterable[int]) -> Iterator[int]:
        """A loop tests its condition once more than it has items."""
        for item in items:
            self.task.check_loop()
            yield item
        self.task.check_loop()

    def run_block(self, body: Callable[["Frame"], object], is_scope: bool = False) -> None:
        block = Block()

        def end(is_failing: bool) -> None:
            for task in block.borrowers if is_failing else []:
                task.cancel()
            for task in block.borrowers:
                self.task.outlast(task)
            for name in block.owned:
                self.output += self.values.pop(name, [])

        exit = None
        self.blocks.append(block)
        if is_scope:
            self.task.open_scope()
        try:
            body(self)
        except Exit as raised:
            exit = raised
        self.blocks.pop()

        unended = [*(exit.unended if exit else []), end]
        try:
            if is_scope:
                self.task.close_scope(exit is not None and exit.is_failure)
        except Exit as raised:
            exit = raised

        if exit is None:
            return end(False)
        exit.unended = unended
        raise exit

    def call(self, body: Callable[["Frame"], object], n0: int, part: Part | None) -> int:
        """Runs the body of a function that ends with `return n0`. `part` is its owned parameter."""
        def begin(frame: Frame) -> None:
            if part is not None:
                frame.own("part", part)
            frame.task.check()
            body(frame)

        try:
            Frame(self.output, self.task, {"n0": n0}).run_block(begin)
        except Exit as exit:
            exit.end_blocks()
            if exit.kind != "return":
                raise
            return exit.value
        return n0


@dataclass
class Code:
    text: str
    run: Callable[[Frame], Any]


@dataclass
class Function:
    name: str
    #: How it takes its `part`: `own`, `borrow`, or not at all.
    mode: str
    run: Callable[[Frame, int, Part | None], int]


def constant(text: str, value: Any) -> Code:
    return Code(text, lambda frame: value)


def combine(template: str, meaning: Callable[..., Any], *parts: Code) -> Code:
    """Parts that are evaluated left to right."""
    return Code(template.format(*(part.text for part in parts)), lambda frame: meaning(*[part.run(frame) for part in parts]))


def invoke(template: str, meaning: Callable[..., Any], *parts: Code) -> Code:
    """The same for a call of a function or constructor, where a cancelled task begins to unwind."""
    code = combine(template, meaning, *parts)

    def run(frame: Frame) -> Any:
        value = code.run(frame)
        frame.task.check()
        return value

    return Code(code.text, run)


def leave(kind: str, value: int = 0) -> None:
    raise Exit(kind, value)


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


def dropping(*names: str) -> Part:
    return [f"drop: library.aug:{name}" for name in names]
