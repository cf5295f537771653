"""Runs the programs in programs/ on the other Linux processor, under QEMU."""

from tests.compiler import backends
from tests.compiler.cases import add_cases


class Programs(backends.RunTest):
    builds = backends.EMULATED


add_cases(Programs, backends.run_case, "../runtime/programs/*.aug")
