"""The ways out of a block, as a Python exception."""

from collections.abc import Callable

CANCELLED = "cancelled"
JUMPS = ("break", "continue", "return")


class Exit(Exception):
    """A jump, a cancellation, or an error by its type's name.

    An exit joins all the scopes that it crosses before it drops anything. So the blocks that it has left wait in
    `unended` until it reaches a `try`, its loop or the function's end.
    """

    def __init__(self, kind: str, value: int = 0) -> None:
        self.kind, self.value = kind, value
        self.unended: list[Callable[[bool], None]] = []

    @property
    def is_failure(self) -> bool:
        return self.kind not in JUMPS

    def end_blocks(self) -> None:
        while self.unended:
            self.unended.pop(0)(self.is_failure)

    def again(self) -> "Exit":
        return Exit(self.kind, self.value)
