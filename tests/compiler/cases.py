"""Compiler tests that are August projects in one file, with what they should print written inline.

    // What the case shows.

    // --- main.aug
    print(value=count)
    // STDERR: main.aug:1:13: NAME: unknown name `count`

Each `// --- PATH` line opens a file of the project, and an empty `main.aug` is supplied if there is neither one nor an
`export.aug`. `// STDERR:` lines are left out of the files, so they do not count in line numbers.

A case with `// STDOUT:` or `// STATUS:` lines is a program to run, and its `// STDERR:` lines are what it writes there.
Any other case is only checked: it must give exactly the findings listed, or none. With AUGUST_UPDATE=1 in the
environment, the findings are written into the case instead, each below the line that it is about. The name of a case
starts with `fail_` exactly if it is rejected.
"""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tests.harness.sandbox import PRODUCT, SandboxTest

ROOT = Path(__file__).resolve().parent
SECTION = "// --- "
STDERR = "// STDERR:"
FINDING = re.compile(r"(\S+):(\d+):\d+: (?:warning: )?[A-Z_]+: ")


@dataclass(frozen=True)
class Case:
    path: Path
    lines: list[str]

    @staticmethod
    def read(path: Path) -> "Case":
        return Case(path, path.read_text().removesuffix("\n").split("\n"))

    def expected(self, kind: str) -> list[str]:
        """What follows each `// KIND:`."""
        prefix = f"// {kind}:"
        lines = (line.lstrip() for line in self.lines)
        return [line.removeprefix(prefix).removeprefix(" ") for line in lines if line.startswith(prefix)]

    @property
    def runs(self) -> bool:
        return bool(self.expected("STDOUT") or self.expected("STATUS"))

    @property
    def status(self) -> int:
        return int((self.expected("STATUS") or ["0"])[0])

    def placed_lines(self) -> list[tuple[str, int, str]]:
        """Each line but the findings, with its file and its number there; 0 if it is in none."""
        placed = []
        file, number = "" if any(line.startswith(SECTION) for line in self.lines) else "main.aug", 0
        for line in self.lines:
            if line.startswith(SECTION):
                file, number = line.removeprefix(SECTION).strip(), 0
            elif line.lstrip().startswith(STDERR):
                continue
            elif file:
                number += 1
            placed.append((file, number, line))
        return placed

    def files(self) -> dict[str, str]:
        files: dict[str, str] = {}
        for file, number, line in self.placed_lines():
            if file:
                files[file] = files[file] + line + "\n" if number else ""
        return files if {"export.aug", "src/export.aug"} & files.keys() else {"main.aug": "", **files}

    def with_findings(self, findings: list[str]) -> list[str]:
        """The case's lines, with these findings in place of those that it has."""
        placed = self.placed_lines()
        positions = {(file, number): index for index, (file, number, _) in enumerate(placed)}
        groups = [[line] for _, _, line in placed]
        position = -1
        for finding in findings:
            if place := FINDING.match(finding):
                position = positions.get((place[1], int(place[2])), -1)
            groups[position].append(f"{STDERR} {finding}")
        return [line for group in groups for line in group]


def findings_in(stderr: str) -> list[str]:
    """The first line of each finding and its related places, without source excerpts and advice."""
    return [line for line in stderr.splitlines() if line.startswith("  related: ") or FINDING.match(line)]


class CaseTest(SandboxTest):
    def check_case(self, case: Case) -> None:
        result = self.box.run(self.box.write("app", case.files()), PRODUCT, "check")
        self.assertIn(result.returncode, (0, 1), result.stderr)
        findings = findings_in(result.stderr)
        if case.runs:
            self.assertEqual(result.returncode, 0, result.stderr)
        elif os.environ.get("AUGUST_UPDATE"):
            case.path.write_text("\n".join(case.with_findings(findings)) + "\n")
        else:
            self.assertEqual(sorted(findings), sorted(case.expected("STDERR")), result.stderr)
        self.assertEqual(result.returncode == 1, case.path.name.startswith("fail_"),
                         f"a case is named fail_*.aug exactly if it is rejected\n{result.stderr}")


def add_cases(suite: type[CaseTest], action: Callable[[CaseTest, Case], None], pattern: str = "*/*.aug") -> None:
    """Gives the class a method test_AREA_NAME for each case that matches the pattern."""
    for path in sorted(ROOT.glob(pattern)):
        def test(self: CaseTest, path: Path = path) -> None:
            action(self, Case.read(path))
        setattr(suite, f"test_{path.parent.name}_{path.stem}", test)
