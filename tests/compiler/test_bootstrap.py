"""Stage 3 of the self-hosted compiler agrees with august-pkg inside its subset, and names a place outside it."""

import atexit
import functools
import random
import re
import unittest

from tests.compiler.cases import ROOT, Case
from tests.harness.packages import HOST
from tests.harness.sandbox import CHECKOUT, PRODUCT, Sandbox, SandboxTest

PLACED_ERROR = re.compile(r"[\w/]+\.aug:\d+:\d+: .+\n", re.DOTALL)

# The output of a case that traces drops depends on a setting of the product's runtime.
PROGRAMS = [case for path in sorted([*ROOT.glob("*/*.aug"), *ROOT.glob("../runtime/programs/*.aug")])
            if (case := Case.read(path)).runs and "// TRACE DROPS" not in case.lines]

LIBRARY = """record Point(int x)
record Label(string text)
choice Figure from Point and Label
interface Named { pass }
Safe(int _code) implements Named { pass }
_hidden() { pass }
twice(int n) returns int { return n * 2 }
"""

MISTAKES = [
    ("x = 1.5", "main.aug:2:5: floats are outside the subset"),
    ("x = (1, 2)", "main.aug:2:5: tuples are outside the subset"),
    ("scope:\n    pass", "main.aug:2:1: `scope` is outside the subset"),
    ("x = [n for n in [1]]", "main.aug:2:8: comprehensions are outside the subset"),
    ('x = "a".trim()', "main.aug:2:9: `string` has no method `trim` in the subset"),
    ("x = Point(x=1) == Point(x=1)", "main.aug:2:5: comparisons of `lib.aug:Point` with `lib.aug:Point` are outside the subset"),
    ('x = "open', "main.aug:2:5: this string is never closed"),
    ("x = 1 ?", "main.aug:2:7: `?` has no meaning here"),
    ("x = 9223372036854775808", "main.aug:2:5: `9223372036854775808` is not an integer of 64 bits"),
    ("if true:\n    pass\n  pass", "main.aug:4:3: this line's indentation fits no open block"),
    ("x = " + "(" * 5000, "main.aug:2:505: this is nested or chained more than 500 deep"),
    ("print(value=y)", "main.aug:2:13: `y` is not a variable"),
    ('x = twice(n="a")', "main.aug:2:13: expected `int`, found `string`"),
    ("x = twice()", "main.aug:2:5: `twice` needs the argument `n`"),
    ('x = 1 + "a"', "main.aug:2:5: `+` cannot take `int` and `string`"),
    ("x = Safe(code=1)._code", "main.aug:2:18: `_code` is private to `lib.aug:Safe`"),
    ("Figure f = Point(x=1)\nmatch f:\n    when Point p:\n        pass", "main.aug:3:1: this `match` has no arm for `lib.aug:Label`"),
    ("break", "main.aug:2:1: `break` must be inside a loop"),
    ("import _hidden from lib", "main.aug:2:1: `lib.aug` offers no `_hidden` to the subset"),
    ("import a from absent", "main.aug:2:1: cannot read `absent.aug`: No such file or directory"),
    ("_load(address=0)", "main.aug:2:1: `_load` is unknown, or outside the subset"),
]


@functools.cache
def stage3():
    box = Sandbox()
    atexit.register(box.close)
    sources = box.copy("examples/bootstrap")
    box.output(sources, PRODUCT, "build", "--out", box.root / "stage1")
    for stage in (1, 2):
        box.output(".", box.root / f"stage{stage}", sources, f"stage{stage + 1}")
    return box.root / "stage3"


@unittest.skipUnless(HOST == "linux-x64", "the compiler's output runs only on x86-64")
class Bootstrap(SandboxTest):
    def compile(self, name, files):
        """Gives the error, which must have a place, or None."""
        result = self.box.run(self.box.write(name, files), stage3(), ".", "program")
        if result.returncode == 0:
            return None
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertTrue(PLACED_ERROR.fullmatch(result.stderr), result.stderr)
        return result.stderr.removesuffix("\n")

    def test_its_own_tests_pass(self):
        self.assertIn(" 0 failed", self.succeed(self.box.copy("examples/bootstrap"), "test").stdout)

    def test_each_program_is_refused_or_prints_the_same(self):
        accepted = set()
        for case in PROGRAMS:
            with self.subTest(case.path.name):
                if self.compile(case.path.stem, case.files()) is None:
                    accepted.add(case.path.stem)
                    result = self.box.run(case.path.stem, "./program")
                    self.assertEqual((result.stdout.splitlines(), result.returncode), (case.expected("STDOUT"), case.status))
        self.assertLessEqual({"plain_control", "plain_data", "plain_values"}, accepted)

    def test_mistakes_are_named_where_they_are(self):
        for source, error in MISTAKES:
            with self.subTest(source[:40]):
                self.assertEqual(self.compile("app", {"main.aug": f"import everything from lib\n{source}\n", "lib.aug": LIBRARY}), error)

    def test_damaged_sources_never_crash_it(self):
        chance = random.Random(1)
        sources = {path.name: path.read_text() for path in (CHECKOUT / "examples/bootstrap").glob("*.aug")}
        small = {name: sources[name] for name in ("source.aug", "lexer.aug")}
        refused = 0
        for _ in range(40):
            words = re.findall(r"\w+|\s+|.", small["lexer.aug"])
            words[chance.randrange(len(words))] = chance.choice(words)
            refused += self.compile("app", {**small, "lexer.aug": "".join(words), "main.aug": "import tokenize from lexer\n"}) is not None
        self.assertGreater(refused, 10)
