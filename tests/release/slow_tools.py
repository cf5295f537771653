"""What needs packages that are too large or too foreign for every run: LibTorch, actionlint and an ARM64 zlib."""

import shutil
import subprocess

from tests.harness.packages import HOST
from tests.harness.sandbox import remove
from tests.release.author import TALLY_MAIN, TALLY_OUTPUT, AuthorTest, append, edit

ARM64 = "aarch64-unknown-linux-gnu"
TENSORS = """2 by 2: 9.5 25 10.25 28, which sum to 72.75
refused: mat1 and mat2 shapes cannot be multiplied (2x3 and 2x3)
"""


class SlowTest(AuthorTest):
    def conda_environment(self, package):
        if not shutil.which("micromamba"):
            self.skipTest("micromamba is not installed")
        prefix = self.box.root / "conda"
        subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge",
                        package],
                       check=True)
        return prefix

    def test_libtorch_runs_after_a_move_with_its_environment_gone(self):
        if HOST != "linux-x64":
            self.skipTest("the recipe has no other target")
        prefix = self.conda_environment("libtorch=2.13.*=cpu_generic*")
        self.copy("adapters/torch", "examples/tensors")
        self.succeed("adapters/torch", "package", "build", env={"LIBTORCH": str(prefix)})
        remove(prefix)
        self.assertIn("2 passed, 0 failed", self.succeed("adapters/torch", "test").stdout)
        self.succeed("examples/tensors", "build", "--release", "--out", self.box.root / "out/tensors")

        moved = (self.box.root / "out").rename(self.box.root / "moved")
        for folder in (self.box.cache, self.box.root / "adapters", self.box.root / "examples"):
            remove(folder)
        self.assertEqual(self.box.output(".", moved / "tensors"), TENSORS)
        loaded = self.box.output(".", moved / "tensors", env={"LD_TRACE_LOADED_OBJECTS": "1"})
        self.assertRegex(loaded, rf"libstdc\+\+.so.6 => {moved}/")
        self.assertTrue(list(moved.glob("share/august-native/*/licenses/libtorch/*")))

    def test_the_workflow_passes_actionlint(self):
        actionlint = self.conda_environment("actionlint") / "bin/actionlint"
        self.copy("adapters/re2")
        self.succeed("adapters/re2", "package", "workflow", "--write")
        self.box.output("adapters/re2", actionlint, ".github/workflows/release.yml")

    def test_starters_are_cross_built_and_run_under_emulation(self):
        if HOST != "linux-x64":
            self.skipTest("the host is already ARM64")
        for language in ("c", "cpp"):
            with self.subTest(language):
                package = self.starter(language, f"{language}/tally")
                append(package / "native/recipe.toml", f"[targets.{ARM64}]\n")
                self.succeed(package, "package", "build", "--target", ARM64)
                app = self.box.application(TALLY_MAIN, {"tally": "../tally"}, f"{language}/app")
                self.assertEqual(self.emulate(app), TALLY_OUTPUT)

    def emulate(self, app):
        self.succeed(app, "build", "--target", ARM64, "--out", app / "out/app")
        return self.box.output(app, "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "out/app")

    def arm64_zlib(self):
        """Debian has no cross package of zlib, and installing the ARM64 one would change the system's architectures."""
        state = self.box.write("apt", {"status": "", "lists/partial/.keep": ""})
        apt = ["apt-get", "-qq", "-o", "APT::Architecture=arm64", "-o", "APT::Architectures=arm64",
               "-o", f"Dir::State={state}", "-o", f"Dir::State::status={state}/status", "-o", f"Dir::Cache={state}"]
        for command in (["update"], ["download", "zlib1g-dev"]):
            subprocess.run(apt + command, cwd=state, check=True)
        self.box.output(state, "dpkg-deb", "--extract", next(state.glob("*.deb")), "root")
        return state / "root/usr"

    def test_zlib_is_cross_built_and_runs_under_emulation(self):
        if HOST != "linux-x64":
            self.skipTest("the host is already ARM64")
        usr = self.arm64_zlib()
        self.copy("adapters/zlib")
        recipe = self.box.root / "adapters/zlib/native/recipe.toml"
        edit(recipe, f"[targets.{ARM64}]",
             f'[targets.{ARM64}]\nflags = ["-I{usr}/include", "-L{usr}/lib/aarch64-linux-gnu"]')
        edit(recipe, 'debian_package = "zlib1g-dev"',
             f'version = "1.2.13"\nnotices = ["{usr}/share/doc/zlib1g-dev/copyright"]')
        self.succeed("adapters/zlib", "package", "build", "--target", ARM64)

        app = self.box.application("""import everything from zlib
try:
    print(value=compress(data="hello".bytes()).hex())
    print(value=decompress(data=gzip(data="there and back".bytes())).text())
    decompress(data="hello".bytes())
catch Error failure:
    print(value=crc32(data="123456789".bytes()))
""", {"zlib": "../adapters/zlib"})
        self.assertEqual(self.emulate(app), "789ccb48cdc9c90700062c0215\nthere and back\n3421780262\n")
