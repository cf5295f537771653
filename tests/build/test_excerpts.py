"""A build checks only what it reaches of large dependencies, and nothing that a user sees depends on that."""

from tests.build.fixtures import BuildTest
from tests.harness.sandbox import remove

COUNT = 600
STEPS = "".join(f"/** Goes on from `step{n - 1}`. */\nstep{n}(int n):\n    return {f'step{n - 1}(n)' if n % 3 else 'n'} + {n}\n\n"
                for n in range(COUNT))
SHAPES = """\
import step1 and step4 and step7 from steps
interface Shape:
    size() returns int
Square(int side) implements Shape:
    size():
        return step4(n=side)
square(int side) returns Shape:
    return Square(side)
"""
LIBRARY = {"steps.aug": STEPS, "shapes.aug": SHAPES,
           "export.aug": "export square from shapes\n" + "".join(f"export step{n} from steps\n" for n in range(COUNT))}


def calling(name):
    return f"import {name} from large\nprint(value={name}(n=0))\n"


class ExcerptTest(BuildTest):
    def setUp(self):
        super().setUp()
        self.box.write("large", LIBRARY)
        self.app = self.box.application(calling("step5"), {"large": "../large"})
        self.outline = self.app / ".aug-build/.state/outline"
        self.assertEqual(self.output(), "12\n")
        self.assertIn("part step599 ", self.outline.read_text())

    def output(self, main=None):
        if main:
            self.box.write(self.app, {"main.aug": main})
        return self.succeed(self.app, "run").stdout

    def test_an_edit_may_reach_what_was_left_out(self):
        self.assertEqual(self.output(calling("step599")), f"{597 + 598 + 599}\n")
        self.assertEqual(self.output("import everything from large\nprint(value=square(side=1).size())\n"), "8\n")

    def test_the_output_is_the_same_whatever_was_cached(self):
        self.output(calling("step301"))
        warm = self.build(self.app).read_bytes()
        remove(self.app / ".aug-build")
        self.assertEqual(self.build(self.app).read_bytes(), warm)

    def test_a_change_to_the_dependency_is_seen_whole(self):
        self.box.write("large", {"steps.aug": "\n" + STEPS.replace("+ 5\n", "+ 50\n")})
        self.assertEqual(self.output(), "57\n")

        self.box.write("large", {"steps.aug": STEPS.replace("+ 500\n", "+ nothing\n")})
        self.refuse(self.app, "build", saying=[f"steps.aug:{500 * 4 + 3}:", "`nothing`"])

    def test_a_mistake_is_explained_with_the_whole_dependency(self):
        self.box.write(self.app, {"main.aug": "import sqare from large\n"})
        self.refuse(self.app, "build", saying=["`square`"])

    def test_a_damaged_outline_is_made_again(self):
        sound = self.outline.read_text()
        self.outline.write_text(sound.replace("part step4 ", "part step9 "))
        self.assertEqual(self.output(calling("step4")), "7\n")
        self.assertEqual(self.outline.read_text(), sound)

    def test_lines_keep_their_numbers_with_any_line_end(self):
        self.box.write("large", {"steps.aug": "\ufeff" + STEPS.replace("\n", "\r\n")})
        self.assertEqual(self.output(calling("step302")), f"{300 + 301 + 302}\n")
        line = f"steps.aug:{301 * 4 + 3}"
        stop = self.box.output(self.app, "gdb", "-nx", "-batch", "-ex", f"break {line}", "-ex", "run", self.build(self.app))
        self.assertRegex(stop, f"step301 .*{line}")
