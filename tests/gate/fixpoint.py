"""The examples, built in two places that share nothing, are the same bit for bit."""

import os
import re
from pathlib import Path

from tests.gate.examples import EXAMPLES, copy_examples
from tests.harness import packages
from tests.harness.sandbox import PRODUCT, SandboxTest, snapshot

MODES: dict[str, list[str]] = {"debug": [], "release": ["--release"], "library": ["--emit", "lib"]}


class FixpointTest(SandboxTest):
    def build_all(self, place: str, clock: str, locale: str, zone: str) -> dict[str, str]:
        """Returns the digests of the locks and of every file that the builds made."""
        work = copy_examples(self.box.root / place)
        for file in work.rglob("*"):
            os.utime(file, (len(place) * 10**7,) * 2)
        env = {"AUGUST_PKG_MIRROR": str(work / "mirror"), "XDG_CACHE_HOME": str(work / "cache"), "HOME": str(work),
               "LC_ALL": locale, "TZ": zone}
        for name in EXAMPLES:
            example = work / "examples" / name
            for mode, flags in MODES.items():
                self.box.output(example, "faketime", clock, PRODUCT, "build", "--offline", *flags,
                                "--out", work / "out" / name / mode, env=env)
            self.box.write(work / "out" / name, {lock.name: lock.read_bytes() for lock in example.glob("aug.lock.json")})
        return {path: packages.digest(data) for path, data in snapshot(work / "out").items()}

    def assert_debugger_finds_sources(self, work: Path, name: str) -> None:
        example, program = work / "examples" / name, work / "out" / name / "debug"
        self.assertIn(EXAMPLES[name], self.box.output(example, program))
        known = self.box.output(example, "gdb", "-nx", "-batch", "-ex", "info sources", program)
        files = {Path(name) for name in re.findall(r"[^\s,]+\.aug\b(?![-/])", known)}

        # A local package is shown by its own files, which a user can edit.
        of_packages = sorted(file for file in files if "adapters" in file.parts)
        self.assertEqual(bool(of_packages), (example / "aug.lock.json").exists())
        for wanted in (example / "main.aug", *of_packages[:1]):
            file = os.path.relpath(example / wanted, example)
            listing = self.box.output(example, "gdb", "-nx", "-batch", "-ex", f"list {file}:1,1", program)
            self.assertIn((example / file).read_text().splitlines()[0], listing)

    def test_two_builds_are_identical_and_debuggable(self) -> None:
        first = self.build_all("one", "2001-02-03 04:05:06", "C", "UTC0")
        second = self.build_all("somewhere/else, später", "2033-11-12 13:14:15", "C.UTF-8", "NZST-12")
        self.assertIn("concordance/debug", first)
        self.assertEqual(first, second)
        for name in EXAMPLES:
            self.assert_debugger_finds_sources(self.box.root / "one", name)
