"""CPU time of checking 50,000 lines over that of 5,000: python3 -m tests.bench.check_scaling [ROUNDS]

The code comes as many files, as one file and as one body. Each unit calls the one before, with every clause left to be
inferred. A cost that grows with the source gives 10 or less; the run fails above 15.
"""

import os
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

from tests.bench.measure import sample
from tests.harness.sandbox import PRODUCT, Sandbox

LIMIT = 15
SIZES = (5_000, 50_000)

FIRST = "step0(int n):\n    return n\n"
UNIT = """\
record Point{n}(int x, optional string name)
interface Counter{n}:
    bump(int by) returns int changes self
Tally{n}(mutable int count) implements Counter{n}:
    bump(int by):
        count = count + by
        return count
first{n}<T>(List<T> items):
    return items[0]
step{n}(int n):
    own Tally{n} tally = Tally{n}(count=step{before}(n))
    points = [Point{n}(x=x) for x in [1, 2, n] if x > 0]
    for point in points:
        name = point.name
        if name != null and name.length() > 2:
            tally.bump(by=point.x / n)
    match first{n}(items=points).name:
        when null:
            return tally.bump(by=1)
        when some text:
            return $"{{text}} {{n}}".length()
"""
STATEMENTS = """\
items{n} = [total, {n}]
for item in items{n}:
    if item > total:
        total = total + item
borrow items{n}:
    items{n}.append(value=total)
"""


def units(lines: int) -> list[str]:
    return [UNIT.format(n=n + 1, before=n) for n in range(lines // UNIT.count("\n"))]


def many_files(lines: int) -> dict[str, str]:
    files = {f"m{n + 1}.aug": f"import step{n} from m{n}\n{unit}" for n, unit in enumerate(units(lines))}
    return {"main.aug": "", "m0.aug": FIRST, **files}


def one_file(lines: int) -> dict[str, str]:
    return {"main.aug": "", "all.aug": "".join(reversed(units(lines))) + FIRST}


def one_body(lines: int) -> dict[str, str]:
    return {"main.aug": "total = 0\n" + "".join(STATEMENTS.format(n=n) for n in range(lines // STATEMENTS.count("\n")))}


LAYOUTS: dict[str, Callable[[int], dict[str, str]]] = {"many files": many_files, "one file": one_file, "one body": one_body}


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 7
    os.environ["BENCH_CPU"] = "1"
    box = Sandbox()
    ratios = []
    try:
        for name, layout in LAYOUTS.items():
            apps: list[Path] = [box.write(f"{name}/{size}", layout(size)) for size in SIZES]
            runs = [[sample([PRODUCT, "check"], app, box.env).seconds for app in apps] for _ in range(rounds)]
            small, large = (statistics.median(column) for column in zip(*runs))
            ratios.append(large / small)
            print(f"{name}: {small * 1000:.0f} ms of CPU, then {large * 1000:.0f} ms; ratio {ratios[-1]:.1f}")
    finally:
        box.close()
    sys.exit(max(ratios) > LIMIT)


if __name__ == "__main__":
    main()
