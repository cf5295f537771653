"""Builds one August program and runs it, for tests that look at more than its output."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.compiler.backends import RunTest
from tests.harness import packages
from tests.harness.sandbox import Completed


class ProgramTest(RunTest):
    def build(self, files: Mapping[str, str], *flags: str) -> Path:
        folder = self.box.write("app", files)
        self.succeed(folder, "build", *flags, "--out", "./out/program")
        return folder / "out/program"

    def execute(self, program: Path, *arguments: str, **env: str) -> Completed:
        return self.box.run("app", program, *arguments, env=env)

    def add_native_package(self, name: str, source: str, declaration: str, function: packages.JsonObject, *c_flags: str,
                           exported: str = "", resources: Sequence[packages.JsonObject] = ()) -> dict[str, str]:
        """Makes a package of one C function, and gives the files by which a project depends on it."""
        library = self.box.compile_library(f"lib{name}.so.1", source, *c_flags)
        artifact = self.box.serve_artifact(name, {f"lib/lib{name}.so.1": library})
        descriptor = packages.descriptor([function], list(resources))
        self.box.write(name, {
            "aug-package.json": packages.pretty(packages.native_manifest(name, descriptor, [artifact])),
            "native.abi.json": descriptor, "src/api.aug": declaration + "\n",
            "src/export.aug": f"export {exported or function['name']} from api\n"})
        return {"main.yaml": f"packages:\n  {name}: ../{name}\n"}
