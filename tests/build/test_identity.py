"""The toolchain's identity changes with every source that is compiled into it."""

import json
import os
from pathlib import Path

from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, SandboxTest


class IdentityTest(SandboxTest):
    def identity(self):
        self.box.output(".", "cmake", f"-DROOT={self.box.root / 'tree'}", "-DOUTPUT=identity", "-P",
                        CHECKOUT / "cmake/Identity.cmake", env={"PATH": os.environ["PATH"]})
        return (self.box.root / "identity").read_text()

    def test_a_change_in_any_compiled_folder_changes_it(self):
        commands = json.loads((TOOLCHAIN / "compile_commands.json").read_text())
        compiled = [Path(command["file"]) for command in commands]
        sources = [file.relative_to(CHECKOUT) for file in compiled
                   if file.is_relative_to(CHECKOUT) and not file.is_relative_to(TOOLCHAIN)]
        samples = list({source.parent: source for source in sources if source.parts[0] != "tests"}.values())
        self.assertLessEqual({"abi", "compiler", "driver", "pkg", "runtime"}, {sample.parts[0] for sample in samples})
        samples += map(Path, ["CMakeLists.txt", "cmake/Options.cmake", "compiler/std/any.aug", "abi/include/any.h"])

        lists = [file.relative_to(CHECKOUT) for file in CHECKOUT.glob("*/CMakeLists.txt")]
        self.box.write("tree", {str(path): "" for path in samples + lists})
        seen = {self.identity()}
        for sample in samples:
            self.box.write("tree", {str(sample): "changed"})
            self.assertNotIn(identity := self.identity(), seen, sample)
            seen.add(identity)

        self.box.write("tree", {"tests/any.py": "", "docs/any.md": "", "runtime/__pycache__/any.pyc": ""})
        self.assertEqual(self.identity(), identity)
