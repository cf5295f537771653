"""Runs the programs in run/ on each back end, with and without collector stress."""

from tests.compiler import backends
from tests.compiler.cases import add_cases


class Programs(backends.RunTest):
    pass


add_cases(Programs, backends.run_case, "run/*.aug")
