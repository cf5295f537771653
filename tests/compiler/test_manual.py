"""Every example in docs/language.md and docs/library.md is a case, as cases.py describes, and does what the manual shows."""

import re

from tests.compiler import backends
from tests.compiler.cases import ROOT, Case

CHECKOUT = ROOT.parents[1]
LIBRARY = (CHECKOUT / "docs/library.md").read_text()
MANUAL = (CHECKOUT / "docs/language.md").read_text() + LIBRARY
EXAMPLES = re.findall(r"^```aug\n(.*?)\n```$", MANUAL, re.MULTILINE | re.DOTALL)


class Manual(backends.RunTest):
    builds = backends.NATIVE[:1]

    def test_every_block_is_an_example(self):
        self.assertTrue(EXAMPLES)
        self.assertEqual(MANUAL.count("```"), 2 * len(EXAMPLES))

    def test_the_reference_names_all_that_the_library_offers(self):
        sources = CHECKOUT / "compiler/std"
        exports = "".join(file.read_text() for file in sources.glob("*/export.aug"))
        methods = "".join(file.read_text() for file in sources.glob("methods/*.aug"))
        names = re.findall(r"^export (\w+)", exports, re.M) + re.findall(r"^(?:\[\w+\] )?([a-z]\w*)[(<]", methods, re.M)
        self.assertGreater(len(names), 150)
        self.assertEqual([name for name in names if not re.search(rf"`{name}\b", LIBRARY)], [])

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
