"""The frozen contracts are unchanged, and the product still reads and writes them. See docs/compatibility.md."""

import json
import re
import shutil

from tests.gate.examples import BUILD_PRODUCTS
from tests.harness import packages
from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, SandboxTest, snapshot
from tests.native.second_profile import BindingTest

FROZEN = CHECKOUT / "tests/gate/frozen"
ADVICE = "docs/compatibility.md says how to introduce a new version"


def operations(text: str) -> set[str]:
    return set(re.findall(r"^AUG_OPERATION\(.*?\)", text, re.M))


class ContractTest(SandboxTest):
    def test_every_contract_has_its_listed_digest(self) -> None:
        lines = (FROZEN.parent / "frozen.sha256").read_text().splitlines()
        listed = {name: digest for digest, name in map(str.split, lines)}
        files = [CHECKOUT / "abi/include/aug_native.h", *(file for file in FROZEN.rglob("*") if file.is_file())]
        self.assertEqual({str(file.relative_to(CHECKOUT)): packages.digest(file.read_bytes()) for file in files},
                         listed, ADVICE)

    def test_the_lock_installs_from_the_mirror_and_both_are_written_back(self) -> None:
        project = shutil.copytree(FROZEN / "project", self.box.root / "project")
        env = {"AUGUST_PKG_MIRROR": str(FROZEN / "mirror")}
        self.succeed(project, "install", "--frozen", "--offline", env=env)
        self.succeed(project, "mirror", "../mirror", "--offline", env=env)
        self.assertEqual(snapshot(self.box.root / "mirror"), snapshot(FROZEN / "mirror"), ADVICE)

        lock = json.loads((project / "aug.lock.json").read_text())
        (project / "aug.lock.json").write_text(packages.pretty({**lock, "native": {**lock["native"], "targets": {}}}))
        self.succeed(project, "install", "--offline", env=env)
        golden = (FROZEN / "project/aug.lock.json").read_text()
        self.assertEqual((project / "aug.lock.json").read_text(), golden, ADVICE)

    def test_a_workspaces_lock_with_signed_and_unified_requests_installs_and_is_written_back(self) -> None:
        root = shutil.copytree(FROZEN / "workspace/team", self.box.root / "team")
        env = {"AUGUST_PKG_MIRROR": str(FROZEN / "workspace/mirror")}
        self.assertEqual(self.succeed(root / "app", "run", "--frozen", "--offline", env=env).stdout, "42\n")

        golden = (root / "aug.lock.json").read_text()
        (root / "aug.lock.json").write_text(json.dumps(json.loads(golden)))
        self.succeed(root, "install", "--offline", env=env)
        self.assertEqual((root / "aug.lock.json").read_text(), golden, ADVICE)

    def test_the_recipe_builds(self) -> None:
        package = shutil.copytree(FROZEN / "zlib", self.box.root / "zlib")
        shutil.copy(FROZEN / "recipe.toml", package / "native")
        self.succeed(package, "package", "build", "--offline")
        self.assertEqual(len(list(package.glob("dist/native-*.tar.gz"))), 1)

    def test_the_rules_bind_as_much_as_before(self) -> None:
        package = shutil.copytree(CHECKOUT / "adapters/zlib", self.box.root / "zlib", ignore=BUILD_PRODUCTS)
        shutil.copy(FROZEN / "rules.toml", package / "native")
        self.assertEqual(json.loads(self.succeed(package, "bind", "coverage", "--json").stdout)["bound"], 74, ADVICE)

    def test_the_tag_is_read_and_written_as_before(self) -> None:
        app = self.box.application("print(value=1)\n")
        self.succeed(app, "build", "--emit", "obj", "--release", "--out", "./a.o",
                     "--target", "x86_64-unknown-linux-gnu")
        written = (app / "a.o").read_bytes()
        fresh = json.loads(self.succeed(app, "inspect", "a.o", "--json").stdout)
        spliced = written.replace(fresh["program"].encode(), b"1" * 64).replace(fresh["generator"].encode(), b"2" * 64)
        self.assertIn(bytes.fromhex((FROZEN / "tag.hex").read_text()), spliced, ADVICE)
        (app / "a.o").write_bytes(spliced)
        self.assertEqual(json.loads(self.succeed(app, "inspect", "a.o", "--json").stdout),
                         {**fresh, "program": "1" * 64, "generator": "2" * 64, "thisToolchain": False})

    def test_the_ir_is_that_of_its_format_version(self) -> None:
        app = self.box.application("print(value=1)\n")
        self.succeed(app, "build", "--emit", "ir", "--out", "./fresh.ir")
        sample = FROZEN / (app / "fresh.ir").read_text().splitlines()[0].replace(" ", "-")
        self.assertTrue(sample.is_dir(), ADVICE)
        self.succeed(app, "build", sample / "sample.ir", "--emit", "ir", "--out", "./again.ir")
        self.assertEqual((app / "again.ir").read_text(), (sample / "sample.ir").read_text(), ADVICE)
        self.succeed(app, "build", sample / "sample.ir", "--out", "./sample")
        self.assertEqual(self.box.output(app, "./sample"), (sample / "sample.out").read_text(), ADVICE)
        current = operations((CHECKOUT / "runtime/operations.def").read_text()
                             + (TOOLCHAIN / "generated/runtime/primitives.def").read_text())
        self.assertEqual(operations((sample / "operations.txt").read_text()) - current, set(), ADVICE)


class SecondProfileTest(BindingTest):
    def test_an_adapter_that_was_built_for_it_still_works(self) -> None:
        sample = FROZEN / "august-pkg-abi-2"
        package = self.binding(sample, (sample / "native.abi.json").read_text())
        self.assertIn("1 passed, 0 failed", self.succeed(package, "test").stdout, ADVICE)

    def test_a_handles_record_keeps_its_layout(self) -> None:
        self.box.output(".", "gcc", "-fsyntax-only", f"-I{CHECKOUT / 'abi/include'}", FROZEN / "august-pkg-abi-2/layout.c")
