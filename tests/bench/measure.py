"""Times a command beside its peer, in alternation, so that both meet the same state of the machine."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Sample:
    seconds: float
    cpu_seconds: float
    output: str


@dataclass
class Row:
    work: str
    beside: str
    ours: float
    peer: float
    unit: str
    limit: float
    # The limit bounds the ratio, or else the difference.
    is_ratio: bool = True

    @property
    def figure(self) -> float:
        return self.ours / self.peer if self.is_ratio else self.ours - self.peer

    def markdown(self) -> str:
        figure, limit = (f"{value:.2f}" if self.is_ratio else f"{value:+.1f} {self.unit}" for value in (self.figure, self.limit))
        return (f"| {self.work} | {self.beside} | {self.ours:.1f} {self.unit} | {self.peer:.1f} {self.unit} | {figure} | "
                f"{limit}{'' if self.figure <= self.limit else ', missed'} |")


def sample(command: Sequence[str | Path], folder: Path, env: Mapping[str, str], result: int | None = None) -> Sample:
    """Runs a command that must succeed, and print the result if one is given."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=errors)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            sys.exit(f"{command} failed:\n{errors.read().decode()}")
        printed = output.read().decode()
        if result is not None and printed != f"{result}\n":
            sys.exit(f"{command} printed {printed!r}, not {result}")
        return Sample(seconds, usage.ru_utime + usage.ru_stime, printed)


def peak_megabytes(command: Sequence[str | Path], folder: Path, env: Mapping[str, str], result: int | None) -> float:
    """Through GNU time, since a process that this large one starts inherits its peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        sample(["/usr/bin/time", "--format=%M", f"--output={report.name}", *command], folder, env, result)
        return int(report.read()) * 1024 / 1e6


def count_instructions(command: Sequence[str | Path], folder: Path, env: Mapping[str, str]) -> int:
    with tempfile.NamedTemporaryFile("r") as report:
        sample(["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={report.name}", *command], folder, env)
        return int(report.read().rpartition("summary:")[2])


def race(ours: Callable[[], Sample], peer: Callable[[], Sample], rounds: int, same_output: bool = True) -> tuple[Sample, Sample]:
    """The round with the median ratio, after one that warms the caches. Unlike two medians, it holds when the machine's speed drifts."""
    pairs = [(ours(), peer()) for _ in range(rounds + 1)][1:]
    for left, right in pairs:
        if same_output and (left.output != right.output or not left.output):
            sys.exit(f"the results differ: {left.output!r} and {right.output!r}")
    return sorted(pairs, key=lambda pair: pair[0].seconds / pair[1].seconds)[rounds // 2]


def timed(work: str, beside: str, samples: tuple[Sample, Sample], limit: float, is_ratio: bool = True) -> Row:
    return Row(work, beside, samples[0].seconds * 1000, samples[1].seconds * 1000, "ms", limit, is_ratio)


def chart(rows: Sequence[Row]) -> str:
    """An SVG bar for each ratio, with a line where ours and the peer are equal."""
    rows = [row for row in rows if row.is_ratio]
    left, unit, height = 400, 360 / max(1.0, *(row.figure for row in rows)), 24 * len(rows) + 40
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{height}" font-family="sans-serif" font-size="13">',
             '<rect width="100%" height="100%" fill="white"/>']
    for index, row in enumerate(rows):
        y, width = 30 + 24 * index, row.figure * unit
        colour = "#3b7ea1" if row.figure <= row.limit else "#c4622d"
        parts += [f'<text x="{left - 8}" y="{y + 13}" text-anchor="end">{row.work.replace("`", "")}</text>',
                  f'<rect x="{left}" y="{y}" width="{width:.0f}" height="17" fill="{colour}"/>',
                  f'<text x="{left + width + 6:.0f}" y="{y + 13}">{row.figure:.2f}</text>']
    parts += [f'<path d="M{left + unit:.0f} 24V{height - 10}" stroke="gray" stroke-dasharray="3"/>',
              f'<text x="{left + unit:.0f}" y="18" text-anchor="middle">as the peer; shorter is better</text>', "</svg>"]
    return "\n".join(parts) + "\n"
