"""Runs the whole language suite on the other Linux processor, under QEMU."""

from tests.compiler import backends
from tests.compiler.cases import add_cases


class Programs(backends.RunTest):
    builds = backends.EMULATED

    def test_generated(self):
        for seed in range(20):
            self.run_generated(seed)


add_cases(Programs, backends.run_case, "run/*.aug")
