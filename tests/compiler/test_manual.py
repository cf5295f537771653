"""Every example in docs/language.md is a case, as cases.py describes, and does what the manual shows."""

import re

from tests.compiler import backends
from tests.compiler.cases import ROOT, Case

MANUAL = ROOT.parents[1] / "docs/language.md"
EXAMPLES = re.findall(r"^```aug\n(.*?)\n```$", MANUAL.read_text(), re.MULTILINE | re.DOTALL)


class Manual(backends.RunTest):
    builds = backends.NATIVE[:1]

    def test_every_block_is_an_example(self):
        self.assertTrue(EXAMPLES)
        self.assertEqual(MANUAL.read_text().count("```"), 2 * len(EXAMPLES))

    def check_example(self, text):
        lines = text.split("\n")
        case = Case(self.box.root / "fail_example.aug", lines)
        if case.runs:
            backends.run_case(self, case)
        elif case.expected("STDERR"):
            self.check_case(case)
        else:
            result = self.succeed(self.box.write("app", case.files()), "test")
            self.assertRegex(result.stdout, r"[1-9]\d* passed, 0 failed")


for number, example in enumerate(EXAMPLES, 1):
    setattr(Manual, f"test_example_{number:02}", lambda self, text=example: self.check_example(text))
