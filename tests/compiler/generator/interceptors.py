"""The interceptors that generated functions may be tagged with, each as source and as what it does."""

from collections.abc import Callable

from tests.compiler.generator.exits import Exit
from tests.compiler.generator.model import Frame, Function, Part, dropping, leave, wrap

SOURCE = """interceptor Shifted<R>:
    around(int n0) returns R:
        return next(n0=n0 + 1)
interceptor Skipped:
    around(int n0) returns int:
        if n0 < 2 { return -1 }
        return next()
interceptor Guarded:
    around() returns int:
        try { return next() } catch Fault fault { return fault.code }
interceptor Logged<R>(resolve Console console):
    around(int n0) returns R:
        own Part witness = B()
        console.write(value=n0)
        result = next()
        console.write(value="logged")
        return result
interceptor Swapped<R>:
    around(own Part part) returns R:
        return next(part=A())
"""

#: `next`, given the new `n0`, and a new `part` if it is replaced.
Next = Callable[[int, Part | None], int]


def shifted(frame: Frame, n0: int, go_on: Next) -> int:
    return go_on(wrap(n0 + 1), None)


def skipped(frame: Frame, n0: int, go_on: Next) -> int:
    return -1 if n0 < 2 else go_on(n0, None)


def guarded(frame: Frame, n0: int, go_on: Next) -> int:
    try:
        return go_on(n0, None)
    except Exit as exit:
        if exit.kind != "Fault":
            raise
        return exit.value


def logged(frame: Frame, n0: int, go_on: Next) -> int:
    frame.own("witness", dropping("B"))
    frame.write(str(n0))
    result = go_on(n0, None)
    frame.write("logged")
    return result


def swapped(frame: Frame, n0: int, go_on: Next) -> int:
    return go_on(n0, dropping("A"))


LAYERS = {"Shifted": shifted, "Skipped": skipped, "Guarded": guarded, "Logged": logged, "Swapped": swapped}


def tags_for(mode: str) -> list[str]:
    return [tag for tag in LAYERS if tag != "Swapped" or mode == "own"]


def wrapped(target: Function, tag: str) -> Function:
    """A layer is a function of its own, which owns what the target would until `next` passes it on."""
    def around(frame: Frame) -> None:
        def go_on(n0: int, part: Part | None) -> int:
            return target.run(frame, n0, part or frame.values.pop("part", None))

        leave("return", LAYERS[tag](frame, frame.values["n0"], go_on))

    return Function(target.name, target.mode, lambda frame, n0, part: frame.call(around, n0, part))
