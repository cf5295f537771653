"""Installing, building and running a native example needs no compiler, assembler or linker."""

from tests.gate.examples import EXAMPLES, copy_examples
from tests.harness import roots
from tests.harness.sandbox import PRODUCT, SandboxTest

BLOCKED = ("cc", "gcc", "clang", "c++", "g++", "as", "ld")
BLOCKED_STATUS = 97


class NoToolchainTest(SandboxTest):
    def test_with_every_tool_blocked(self) -> None:
        log = self.box.root / "blocked.log"
        script = f'#!/bin/sh\necho "${{0##*/}}" >>"{log}"\nexit {BLOCKED_STATUS}\n'
        blockers = self.box.write("blockers", dict.fromkeys(BLOCKED, script))
        work = copy_examples(self.box.root / "work")
        env = {"PATH": f"{blockers}:{self.box.env['PATH']}", "AUGUST_PKG_MIRROR": str(work / "mirror")}
        for name in BLOCKED:
            (blockers / name).chmod(0o755)
            self.assertEqual(self.box.run(".", name, "--version", env=env).returncode, BLOCKED_STATUS)
        self.assertEqual(log.read_text().split(), list(BLOCKED))
        log.write_text("")

        example = work / "examples/concordance"
        self.assertIn(EXAMPLES["concordance"], self.succeed(example, "run", "--offline", env=env).stdout)
        self.assertEqual(log.read_text(), "")
        # The reference back end does call `cc`, which shows that the product's own calls meet the blockers.
        self.refuse(example, "build", "--offline", "--backend", "c", saying=[f"status {BLOCKED_STATUS}"], env=env)

    def test_in_a_root_with_only_glibc(self) -> None:
        if not roots.roots_allowed():
            self.skipTest("the kernel allows no mount namespace")
        root = roots.make_root(self.box.root / "root")
        for component in ("toolchain", "toolchain_bundled"):
            self.box.output(".", "cmake", "--install", PRODUCT.parents[1], "--component", component,
                            "--prefix", root / "august")
        copy_examples(root / "work")
        env = {"AUGUST_PKG_MIRROR": "/work/mirror", "XDG_CACHE_HOME": "/home/cache", "TMPDIR": "/tmp"}
        output = self.box.output(".", *roots.entering(root), "/august/bin/august-pkg", "run", "--offline", "--release",
                                 "/work/examples/concordance", env=env)
        self.assertIn(EXAMPLES["concordance"], output)
