"""How the language schedules tasks, written as plainly as it is specified: one queue, which waiting tasks go round too.

Each task runs on a Python thread, only so that it can stop in the middle. One runs at a time.
"""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from tests.compiler.generator.exits import CANCELLED, Exit

CHECKS_IN_TURN = 128


@dataclass(eq=False)
class Scope:
    #: Opened during an `always`, so that its owner's cancellation does not reach it.
    is_shielded: bool
    #: Oldest first: the unfinished tasks, and those whose error nobody has observed.
    tasks: list["Task"] = field(default_factory=list)


class Task:
    """Root code is a task without a parent."""

    def __init__(self, parent: "Task | None" = None) -> None:
        self.queue: deque[Task] = parent.queue if parent else deque()
        self.is_root = parent is None
        self.scope = parent.scopes[-1] if parent else Scope(False)
        self.scopes: list[Scope] = []
        self.cleanup_depth = self.checks = self.result = 0
        self.is_cancelled = self.is_finished = False
        self.error: Exit | None = None
        self.cause: Task | None = None
        self.can_go_on: Callable[[], bool] = lambda: True
        self.take_turn: Callable[[], None] = lambda: None
        self.resumed, self.stopped = threading.Semaphore(0), threading.Semaphore(0)

    @property
    def must_unwind(self) -> bool:
        return self.is_cancelled and self.cleanup_depth == 0

    @property
    def has_failed(self) -> bool:
        return self.error is not None and self.error.kind != CANCELLED

    def check(self) -> None:
        """Comes at the top of each function."""
        if self.must_unwind:
            raise Exit(CANCELLED)

    def check_loop(self) -> None:
        """Comes before each test of a loop's condition."""
        self.checks += 1
        if not self.is_root and self.checks % CHECKS_IN_TURN == 0:
            self.stop(lambda: True)
        self.check()

    def start(self, run: Callable[["Task"], int], discard: Callable[[], None]) -> "Task":
        """`discard` drops the owned arguments of a task that never begins."""
        task = Task(self)

        def body() -> None:
            try:
                task.result = run(task)
            except Exit as exit:
                task.error = exit
            finally:
                task.is_finished = True
                task.stopped.release()

        def resume() -> None:
            task.resumed.release()
            task.stopped.acquire()

        def begin() -> None:
            if task.is_cancelled:
                discard()
                task.error, task.is_finished = Exit(CANCELLED), True
            else:
                task.take_turn = resume
                threading.Thread(target=body, daemon=True).start()
                task.stopped.acquire()

        task.take_turn = begin
        task.scope.tasks.append(task)
        self.queue.append(task)
        if self.is_cancelled and not task.scope.is_shielded:
            task.cancel()
        return task

    def cancel(self, cause: "Task | None" = None) -> None:
        if self.is_finished or self.is_cancelled:
            return
        self.is_cancelled, self.cause = True, cause
        for scope in self.scopes:
            for child in [] if scope.is_shielded else scope.tasks:
                child.cancel()

    def unlist(self) -> None:
        if self in self.scope.tasks:
            self.scope.tasks.remove(self)

    def stop(self, can_go_on: Callable[[], bool]) -> None:
        self.can_go_on = can_go_on
        self.stopped.release()
        self.resumed.acquire()

    def run_next(self) -> None:
        task = self.queue.popleft()
        if task.can_go_on():
            task.take_turn()

        if not task.is_finished:
            self.queue.append(task)
        elif task.has_failed:
            for sibling in task.scope.tasks:
                sibling.cancel(task)
        else:
            task.unlist()

    def wait_until(self, is_over: Callable[[], bool]) -> None:
        while not is_over():
            self.run_next() if self.is_root else self.stop(is_over)

    def outlast(self, task: "Task") -> None:
        self.wait_until(lambda: task.is_finished)

    def observe(self, task: "Task") -> "Task | None":
        """Waits, and gives the task whose error the wait must raise."""
        self.wait_until(lambda: task.is_finished or self.must_unwind)
        if not task.is_finished or task.error is None:
            return None
        failed = task if task.has_failed else task.cause or task
        failed.unlist()
        return failed

    def wait_for(self, *tasks: "Task") -> list[int]:
        rest, failed = list(tasks), None
        while rest and not failed:
            failed = self.observe(rest.pop(0))

        for task in rest:
            task.cancel(failed)
        for task in rest:
            self.outlast(task)
            task.unlist()

        if failed and failed.error:
            raise failed.error.again()
        self.check()
        return [task.result for task in tasks]

    def open_scope(self) -> None:
        self.scopes.append(Scope(self.cleanup_depth > 0))

    def close_scope(self, is_failing: bool) -> None:
        tasks = self.scopes[-1].tasks
        for task in tasks if is_failing else []:
            task.cancel()
        for task in reversed(list(tasks)):
            self.outlast(task)
        self.scopes.pop()

        if is_failing:
            return
        if tasks and tasks[-1].error:
            raise tasks[-1].error.again()
        self.check()
