"""Every shape that rules describe, in one library whose August tests run watched, stressed and on both back ends."""

import json

from tests.generate.library import KIT, GeneratedTest
from tests.harness.sandbox import snapshot


class ShapesTest(GeneratedTest):
    def test_the_kit(self):
        package = self.box.write(self.start_kit(), {"src/tests.aug": (KIT / "tests.aug").read_text()})
        self.succeed(package, "package", "build")
        for backend in ("llvm", "c"):
            output = self.succeed(package, "test", "--backend", backend, env={"AUG_GC_STRESS": "1"}).stdout
            self.assertIn("27 passed, 0 failed", output)

        left_out = {name: entry for name, entry in self.coverage(package).items() if entry[0] != "bound"}
        self.assertEqual(left_out, {
            "kit_absent": ("skipped", "the library does not export it"),
            "kit_needs_absent": ("skipped", "it needs `kit_absent`, which the library does not export"),
            "kit_old": ("skipped", "it has no prototype"),
            "kit_pick": ("unbound", "`either`, a `kit_either`, is a union"),
            "kit_words_free": ("unbound", "the pointer `words`, a `char **`, needs a rule")})
        exports = (package / "src/export.aug").read_text()
        for name in ("KIT_WIDE", "KIT_WHERE", "KIT_OPEN", "kit_renamed_v2"):
            self.assertNotIn(name, exports)

        before = [snapshot(package / part) for part in ("native", "src")]
        self.succeed(package, "package", "build")
        self.assertEqual([snapshot(package / part) for part in ("native", "src")], before)
        self.assertEqual(json.loads((package / "native.abi.json").read_text())["profile"], "august-pkg-abi-2")
