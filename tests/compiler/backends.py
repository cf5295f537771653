"""Runs one program in every way that it can be built, expecting the same from each.

A case with the line `// TRACE DROPS` runs under AUG_TRACE_DROPS, and its `// STDOUT:` lines include the trace.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from tests.compiler.cases import Case, CaseTest
from tests.compiler.generator import generate
from tests.harness.packages import HOST


@dataclass(frozen=True)
class Build:
    flags: tuple[str, ...]
    emulator: tuple[str, ...] = ()


NATIVE = (Build(()), Build(("--release",)), Build(("--backend", "c")))
_OTHER = {"linux-x64": "aarch64", "linux-arm64": "x86_64"}[HOST]
EMULATED = tuple(Build(("--target", f"{_OTHER}-unknown-linux-gnu", *mode), (f"qemu-{_OTHER}", "-L", f"/usr/{_OTHER}-linux-gnu"))
                 for mode in ((), ("--release",)))


class RunTest(CaseTest):
    builds: tuple[Build, ...] = NATIVE

    def run_everywhere(self, files: Mapping[str, str], expected: tuple[str, str, int], traces: bool) -> None:
        """`expected` is stdout, stderr and the status."""
        folder = self.box.write("app", files)
        for build in self.builds:
            self.succeed(folder, "build", *build.flags, "--out", "./out/program")
            for stress in ("0", "1"):
                env = {"AUG_GC_STRESS": stress, **({"AUG_TRACE_DROPS": "1"} if traces else {})}
                result = self.box.run(folder, *build.emulator, folder / "out/program", env=env, merge=traces)
                label = f"built with {list(build.flags)}, run with {env}"
                self.assertEqual(result.stdout, expected[0], f"{label}\n{result.stderr}")
                self.assertEqual((result.stderr or "", result.returncode), expected[1:], label)

    def run_generated(self, seed: int) -> None:
        files, output = generate(seed)
        with self.subTest(seed=seed):
            self.run_everywhere(files, (output, "", 0), traces=True)


def run_case(test: CaseTest, case: Case) -> None:
    assert isinstance(test, RunTest) and case.runs
    stdout, stderr = ("".join(line + "\n" for line in case.expected(kind)) for kind in ("STDOUT", "STDERR"))
    test.run_everywhere(case.files(), (stdout, stderr, case.status), "// TRACE DROPS" in case.lines)
