"""The runner of these tests tells CTest the truth about tests that did not run."""

import sys

from tests.harness.sandbox import CHECKOUT, SandboxTest

MODULE = """import unittest
from tests.harness.sandbox import published_samples
class Sample(unittest.TestCase):
    def test_passes(self): self.assertTrue(True)
    def test_fails(self): self.assertTrue(False)
    def test_needs_samples(self): self.assertTrue(published_samples())
class Empty(unittest.TestCase):
    pass
"""


class Suite(SandboxTest):
    def status(self, *names, samples="absent"):
        folder = self.box.write("project", {"sample.py": MODULE, "empty/README.md": ""})
        env = {"PYTHONPATH": str(CHECKOUT), "AUGUST_PUBLISHED_SAMPLES": str(folder / samples)}
        command = [sys.executable, "-B", "-m", "tests.harness.suite", *(f"sample.{name}" for name in names)]
        return self.box.run(folder, *command, env=env).returncode

    def test_each_outcome_has_its_status(self):
        self.assertEqual(self.status("Sample.test_passes"), 0)
        self.assertEqual(self.status("Sample.test_passes", "Sample.test_needs_samples"), 77)
        self.assertEqual(self.status("Sample.test_needs_samples", samples="empty"), 77)
        self.assertEqual(self.status("Sample.test_fails", "Sample.test_needs_samples"), 1)
        self.assertEqual(self.status("Empty"), 1)
