"""What ten times the work costs. Instructions show the algorithm; time also shows data outgrowing the processor's caches."""

import json
import random
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tests.bench import generated
from tests.bench.measure import Row, Sample, count_instructions, race, timed
from tests.bench.running import PROGRAM_ROWS
from tests.bench.workshop import Workshop
from tests.harness.sandbox import PRODUCT, Word, remove
from tests.packages.fixtures import library

LIMIT = 15


def compare(shop: Workshop, work: str, folder: Word, large: list[Word], small: list[Word]) -> Iterator[Row]:
    instructions = [count_instructions(command, shop.root / folder, shop.env) / 1e6 for command in (large, small)]
    yield Row(f"{work}: instructions", "a tenth", instructions[0], instructions[1], "million", LIMIT)
    yield timed(f"{work}: time", "a tenth", race(shop.command(folder, *large), shop.command(folder, *small), 5, same_output=False), LIMIT)
    yield Row(f"{work}: peak memory", "a tenth", shop.weigh(folder, *large), shop.weigh(folder, *small), "MB", LIMIT)


def programs(shop: Workshop) -> Iterator[Row]:
    for key in ("integer_tables", "string_tables", "trees", "sqlite"):
        name, _, size, work, _, _ = PROGRAM_ROWS[key]
        ours = shop.ours(name)
        yield from compare(shop, f"{work}, ten times over", name, [ours, str(10 * size)], [ours, str(size)])


def checking(shop: Workshop) -> Iterator[Row]:
    for name, layout in generated.LAYOUTS.items():
        large, small = (shop.write(f"{name}/{lines}", layout(lines)) for lines in (50_000, 5_000))
        yield from compare(shop, f"`check` of 50,000 lines in {name}", ".", [PRODUCT, "check", large], [PRODUCT, "check", small])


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
    ours = shop.ours("trees")
    seconds = shop.command("trees", ours, "3000")().seconds
    start = time.perf_counter()
    long = shop.weigh("trees", ours, str(int(3000 * 80 / seconds)))
    work = f"Allocating for {time.perf_counter() - start:.0f} s: peak memory"
    yield Row(work, f"for {seconds:.1f} s", long, shop.weigh("trees", ours, "3000"), "MB", 1.05)
