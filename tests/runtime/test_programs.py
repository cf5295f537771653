"""Runs the programs in programs/, which press on the scheduler, the workers and the heap, on each back end."""

from tests.compiler import backends
from tests.compiler.cases import add_cases


class Programs(backends.RunTest):
    pass


add_cases(Programs, backends.run_case, "../runtime/programs/*.aug")
