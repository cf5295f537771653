"""scripts/check-includes, which the linters run on the checkout, refuses what it is there to refuse."""

from tests.harness.sandbox import CHECKOUT, SandboxTest


class Includes(SandboxTest):
    def check(self, files):
        tree = self.box.write("tree", {name: f'#include "{header}"\n' for name, header in files.items()})
        return self.box.run(".", CHECKOUT / "scripts/check-includes", tree)

    def test_includes_that_point_down_pass(self):
        result = self.check({"pkg/lock/a.cpp": "pkg/manifest/b.h", "pkg/manifest/b.h": "support/c.h"})
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_a_cycle_between_subfolders_is_named(self):
        result = self.check({"pkg/lock/a.cpp": "pkg/manifest/b.h", "pkg/manifest/b.h": "pkg/lock/a.h"})
        self.assertEqual(result.returncode, 1)
        self.assertIn("pkg/lock/a.cpp includes pkg/manifest/b.h", result.stderr)
        self.assertIn("pkg/manifest/b.h includes pkg/lock/a.h", result.stderr)

    def test_an_include_that_points_up_is_named(self):
        result = self.check({"compiler/a.cpp": "pkg/lock/b.h"})
        self.assertEqual((result.returncode, result.stderr), (1, "compiler/a.cpp includes pkg/lock/b.h, which is above it\n"))
