"""The second profile, and the watcher itself, on ARM64 under qemu-aarch64."""

import unittest

from tests.bind import test_guarded
from tests.bind.headers import findings_of, report_of
from tests.harness.packages import HOST, TARGETS
from tests.native import test_callbacks, test_shapes
from tests.native.second_profile import BindingTest
from tests.release.author import append, edit

ARM64 = ("--target", TARGETS["linux-arm64"]["triple"])


@unittest.skipIf(HOST == "linux-arm64", "the host is already ARM64")
class Emulated(BindingTest):
    target = "linux-arm64"

    def test_every_shape_and_callback_passes_the_watcher(self):
        for folder, abi in [(test_shapes.SHAPES, test_shapes.ABI), (test_callbacks.CALLBACKS, test_callbacks.ABI)]:
            with self.subTest(folder.name):
                report = report_of(self.box, self.binding(folder, abi), "test", *ARM64)
                self.assertEqual(findings_of(report), [])
                self.assertRegex(report["checked"][0], r"the calls of 1\d of")

    def test_each_fault_is_named(self):
        for fault, rule, symbol, _ in test_guarded.FAULTS:
            with self.subTest(fault):
                package = self.binding(test_guarded.GUARDED, test_guarded.ABI, f"-DFAULT_{fault}")
                self.assertEqual(findings_of(report_of(self.box, package, "test", *ARM64)), [(rule, symbol)])

    def test_a_cross_build_runs_its_contract_tests(self):
        self.succeed(".", "package", "init", "starter", "--native", "c")
        package = self.box.root / "starter"
        append(package / "native/recipe.toml", f"[targets.{ARM64[1]}]\n")
        self.succeed(package, "package", "build", *ARM64)

        # A fault that only this target has.
        edit(package / "native/adapter.c", "  free(buffer);", "#ifndef __aarch64__\n  free(buffer);\n#else\n  (void)buffer;\n#endif")
        self.refuse(package, "package", "build", *ARM64, saying=["NATIVE_CONTRACT", "leaks memory"])
