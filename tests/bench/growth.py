"""What ten times the work costs. Unlike time, a count of instructions leaves out the kernel and the processor's caches."""

import json
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from tests.bench import generated, installs
from tests.bench.measure import Row, Sample, count_instructions, race, timed
from tests.bench.workshop import Workshop
from tests.harness.sandbox import PRODUCT, Word, remove
from tests.packages.fixtures import library

LIMIT = 15
# Name: what the row is called, the usual size, and the program's result for a size.
PROGRAMS: dict[str, tuple[str, int, Callable[[int], int]]] = {
    "integer_tables": ("10,000,000 integers", 1_000_000, lambda n: n * (n + 1) // 2),
    "string_tables": ("10,000,000 strings", 1_000_000, lambda n: n * (n + 1) // 2),
    "forest": ("3,000 live trees", 300, lambda n: n * (2**13 - 1)),
    "sqlite": ("1,000,000 SQLite rows", 100_000, lambda n: n * (n - 1) // 2 + n * len("a short name")),
}


def compare(shop: Workshop, work: str, commands: list[list[Word]], results: Sequence[int | None] = (None, None)) -> Iterator[Row]:
    """The first command does ten times the work of the second."""
    counts = [count_instructions(command, shop.root, shop.env) / 1e6 for command in commands]
    yield Row(f"{work}: instructions", "a tenth", counts[0], counts[1], "million", LIMIT)
    large, small = (shop.command(".", *command, result=result) for command, result in zip(commands, results))
    yield timed(f"{work}: time", "a tenth", race(large, small, 3, same_output=False), LIMIT)
    yield Row(f"{work}: peak memory", "a tenth", shop.weigh(".", *commands[0]), shop.weigh(".", *commands[1]), "MB", LIMIT)


def programs(shop: Workshop) -> Iterator[Row]:
    for name, (work, usual, result_of) in PROGRAMS.items():
        ours, sizes = shop.ours(name), (10 * usual, usual)
        yield from compare(shop, work, [[ours, str(size)] for size in sizes], [result_of(size) for size in sizes])


def checking(shop: Workshop) -> Iterator[Row]:
    for name, lines in [*((name, 50_000) for name in generated.LAYOUTS), ("one file", 500_000)]:
        folders = [shop.write(f"{name}/{count}", generated.LAYOUTS[name](count)) for count in (lines, lines // 10)]
        yield from compare(shop, f"`check` of {lines:,} lines in {name}", [[PRODUCT, "check", folder] for folder in folders])


def downloads(shop: Workshop) -> Iterator[Row]:
    for work, make, usual in (("400 packages", installs.many_packages, 40), ("a 1.2 GB library", installs.one_library, 1)):
        runs, peaks = [], []
        for size in (10 * usual, usual):
            contents = make(size)
            ours = installs.ours(shop, shop.root / f"downloading{size}", contents)
            runs.append(partial(ours.run, shop, contents, [ours.cache, ours.installed]))
            remove(ours.cache)
            peaks.append(shop.weigh(ours.project, *ours.command))
        yield timed(f"Installing {work}, empty cache: time", "a tenth", race(runs[0], runs[1], 3, same_output=False), LIMIT)
        yield Row(f"Installing {work}, empty cache: peak memory", "a tenth", peaks[0], peaks[1], "MB", LIMIT)


def write_graph(shop: Workshop, size: int) -> Path:
    """Local folders, each of which depends on up to three others."""
    generator = random.Random(size)
    for index in range(size):
        later = range(index + 1, size)
        needs = {*later[:1], *generator.sample(later, min(2, len(later)))}
        requests = {f"d{other}": f"../p{other}" for other in needs}
        shop.write(f"{size}/p{index}", library(f"p{index}", 1, "0.1.0", **requests))
    return shop.application("", {"first": "../p0"}, f"{size}/app")


def graphs(shop: Workshop) -> Iterator[Row]:
    def lock_and_install(app: Path, size: int) -> Sample:
        remove(app / ".aug-packages")
        (app / "aug.lock.json").unlink(missing_ok=True)
        run = shop.command(app, PRODUCT, "install")()
        if len(json.loads((app / "aug.lock.json").read_text())["packages"]) != size:
            sys.exit(f"the lock does not have {size} packages")
        return run

    many, few = (partial(lock_and_install, write_graph(shop, size), size) for size in (900, 90))
    large, small = race(many, few, 9, same_output=False)
    yield Row("Locking and installing 900 packages: CPU time", "a tenth", large.cpu_seconds * 1000, small.cpu_seconds * 1000, "ms", LIMIT)


def minute(shop: Workshop) -> Iterator[Row]:
    """Doubles the work until a run lasts that long."""
    ours = shop.ours("trees")
    runs: list[tuple[float, float]] = []
    while not runs or runs[-1][0] < 60:
        count, start = 3000 << len(runs), time.perf_counter()
        peak = shop.weigh("trees", ours, str(count), result=count * (2**15 - 1) + 2**20 - 1)
        runs.append((time.perf_counter() - start, peak))
    yield Row(f"Allocating for {runs[-1][0]:.0f} s: peak memory", f"for {runs[0][0]:.1f} s", runs[-1][1], runs[0][1], "MB", 1.05)
