"""A C++ header needs almost no rules. Its August tests run watched, so nothing may leak past an exception."""

from pathlib import Path

from tests.generate.library import GeneratedTest

SHELF = Path(__file__).parent / "shelf"


class ClassesTest(GeneratedTest):
    def test_the_shelf(self):
        self.box.write("vendor", {"shelf.h": (SHELF / "shelf.h").read_text()})
        self.succeed(".", "package", "init", "shelf", "--from", "vendor/shelf.h", "--native", "cpp")
        package = self.box.write("shelf", {"native/rules.toml": (SHELF / "rules.toml").read_text(),
                                           "src/tests.aug": (SHELF / "tests.aug").read_text()})
        self.succeed(package, "package", "build")
        self.assertIn("9 passed, 0 failed", self.succeed(package, "test", env={"AUG_GC_STRESS": "1"}).stdout)

        listing = self.succeed(package, "bind", "coverage").stdout
        left_out = [line for line in listing.splitlines() if not line.startswith("bound")]
        expected = {"Item_operator<": "operator", "Item_melt": "deleted", "Shelf_keep": "does not export",
                    "Sign_point_to": "may keep a reference", "width": "overloaded", "twice": "template"}
        self.assertEqual([line.split()[1].rstrip(":") for line in left_out], list(expected))
        for line, words in zip(left_out, expected.values()):
            self.assertIn(words, line)
        self.assertNotIn("rename", listing)
