"""Runs command-line transcripts: python3 -m tests.harness.transcript [--update] FILE...

A transcript is a list of commands, each followed by what it prints on stdout and stderr, and then its files:

    # A comment.
    $ cd app
    $ august-pkg install --offline
    NATIVE_OFFLINE: ...
    [exit 1]
    [absent aug.lock.json]
    -- app/main.aug --
    print(value=1)

It runs in a new sandbox. Commands are split as a shell would, but no shell runs them. Three are built in:

    cd FOLDER
    publish FOLDER TAG                     commit the folder to a git repository of its own, and tag it
    publish-native NAME VALUE [VERSION]    publish repositories/NAME, whose NAME() returns VALUE from a served library

`$ROOT` is the sandbox, `$SERVER` its HTTPS address and `$TRIPLE` the host's, in commands, files and output. In output,
digests and commits read `<hex>`, durations `<time>` and sizes `<size>`. An expected `...` stands for any part of a
line or, alone on a line, for any lines. `[exit N]`, `[absent PATH]` and `[exists PATH]` follow the output.
`--update` rewrites the output of each command that differs; read the diff.
"""

import difflib
import re
import shlex
import sys
from dataclasses import dataclass, field
from pathlib import Path

from tests.harness.packages import HOST_TRIPLE
from tests.harness.sandbox import Sandbox

FILE_HEADING = re.compile(r"^-- (.+) --\n", re.MULTILINE)
DISK_CHECK = re.compile(r"\[(absent|exists) (.+)\]")
MASKS = [
    (r"(?<![0-9a-z])(?:[0-9a-f]{12,}|(?=[0-9]*[a-f])[0-9a-f]{7,})(?![0-9a-z])", "<hex>"),
    (r"\b\d+(?:\.\d+)? ?m?s\b", "<time>"),
    (r"\b\d[\d,.]* (?:[KMG]iB|B|bytes)\b", "<size>"),
]


@dataclass
class Step:
    comments: list[str]
    command: str
    expected: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)

    def text(self) -> str:
        return "".join(line + "\n" for line in [*self.comments, "$ " + self.command, *self.expected, *self.checks])


def parse_steps(script: str) -> list[Step]:
    steps: list[Step] = []
    pending: list[str] = []  # Comments and blank lines: output, unless a command follows.
    for line in script.splitlines():
        if not line or line.startswith("#"):
            pending.append(line)
            continue
        if line.startswith("$ "):
            steps.append(Step(pending, line[2:]))
        elif DISK_CHECK.fullmatch(line):
            steps[-1].checks.append(line)
        else:
            steps[-1].expected += [*pending, line]
        pending = []
    return steps


def matches(expected: list[str], actual: list[str]) -> bool:
    lines = ["(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n" for line in expected]
    return re.fullmatch("".join(lines), "".join(line + "\n" for line in actual)) is not None


class Session:
    def __init__(self, box: Sandbox) -> None:
        self.box = box
        self.folder = box.root
        self.names = {"$ROOT": str(box.root), "$SERVER": box.server.url, "$TRIPLE": HOST_TRIPLE}

    def expand(self, text: str) -> str:
        for name, value in self.names.items():
            text = text.replace(name, value)
        return text

    def mask(self, text: str) -> str:
        for name, value in self.names.items():
            text = text.replace(value, name)
        for pattern, replacement in MASKS:
            text = re.sub(pattern, replacement, text)
        return text

    def execute(self, command: str) -> list[str]:
        match [self.expand(word) for word in shlex.split(command)]:
            case ["cd", folder]:
                self.folder = (self.folder / folder).resolve()
            case ["publish", folder, tag]:
                self.box.publish((self.folder / folder).resolve(), {}, tag)
            case ["publish-native", name, value, *version]:
                self.box.publish_native(name, int(value), version[0] if version else "0.1.0")
            case words:
                result = self.box.run(self.folder, *words, merge=True)
                status = [f"[exit {result.returncode}]"] if result.returncode else []
                return self.mask(result.stdout).rstrip("\n").splitlines() + status
        return []

    def holds(self, check: str) -> bool:
        wanted, pattern = check[1:-1].split(" ", 1)
        return any(self.folder.glob(pattern)) == (wanted == "exists")


def run_steps(session: Session, steps: list[Step], update: bool) -> list[str]:
    """Returns what went wrong at the first step that fails."""
    for step in steps:
        actual = session.execute(step.command)
        failures = [f"{check} does not hold" for check in step.checks if not session.holds(check)]
        # A wildcard must not swallow the exit status.
        status_differs = [line for line in actual if line.startswith("[exit ")] != [
            line for line in step.expected if line.startswith("[exit ")]
        if status_differs or not matches(step.expected, actual):
            if update:
                step.expected = actual
            else:
                failures += difflib.unified_diff(step.expected, actual, "expected", "actual", lineterm="")
        if failures:
            return ["$ " + step.command, *failures]
    return []


def run_transcript(file: Path, update: bool) -> bool:
    text = file.read_text()
    script, *parts = FILE_HEADING.split(text)
    steps = parse_steps(script)
    box = Sandbox()
    try:
        session = Session(box)
        box.write(".", {name: session.expand(contents) for name, contents in zip(parts[::2], parts[1::2])})
        failures = run_steps(session, steps, update) if steps else ["it has no commands"]
    finally:
        box.close()
    if update:
        file.write_text("".join(step.text() for step in steps) + ("\n" if parts else "") + text[len(script):])
    if failures:
        print(f"{file}:", *failures, sep="\n")
    return not failures


if __name__ == "__main__":
    outcomes = [run_transcript(Path(name), "--update" in sys.argv) for name in sys.argv[1:] if name != "--update"]
    sys.exit(0 if outcomes and all(outcomes) else 1)
