"""The self-hosted compiler rebuilds itself, and the script that says so can fail."""

import unittest

from tests.harness.packages import HOST
from tests.harness.sandbox import CHECKOUT, PRODUCT, Completed, SandboxTest

# Stands for august-pkg. Each seed that it "builds" is the real one, followed by a command of the test's.
TAMPERING_TOOLCHAIN = """#!/bin/sh
cat >"$4" <<'SEED'
#!/bin/sh
"{seed}" "$@" || exit
{afterwards}
exit 0
SEED
chmod +x "$4"
"""


@unittest.skipUnless(HOST == "linux-x64", "the compiler's output runs only on x86-64")
class BootstrapTest(SandboxTest):
    def bootstrap(self, toolchain: str) -> Completed:
        return self.box.run(".", CHECKOUT / "scripts/bootstrap", env={"AUGUST_PKG": toolchain})

    def test_it_reaches_a_fixed_point_from_every_back_end(self) -> None:
        result = self.bootstrap(str(PRODUCT))
        self.assertEqual((result.returncode, result.stdout.splitlines()[-1]), (0, "The bootstrap holds"), result.stderr)

    def test_tampering_is_noticed(self) -> None:
        seed = self.box.root / "seed"
        self.succeed(self.box.copy("examples/bootstrap"), "build", "--out", seed)

        for afterwards, complaint in [
                ('echo >>"$2"', "stages 2 and 3 differ"),
                ('case $0 in *-c) echo >>"$2";; esac', "stage1-c gives another stage 2"),
                ("as --version", "stage1-debug called as")]:
            with self.subTest(afterwards):
                toolchain = self.box.write("tools", {"august-pkg": TAMPERING_TOOLCHAIN.format(seed=seed, afterwards=afterwards)})
                (toolchain / "august-pkg").chmod(0o755)
                result = self.bootstrap(str(toolchain / "august-pkg"))
                self.assertEqual((result.returncode, result.stderr), (1, f"bootstrap failed: {complaint}\n"))
