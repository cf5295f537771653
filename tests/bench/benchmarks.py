"""Runs the benchmarks of installing, building and running, each beside its peer, and prints a Markdown table."""

import argparse
import itertools
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tests.bench import check_scaling
from tests.bench.installs import installs
from tests.bench.measure import Row, Sample, chart, race, timed, weighed
from tests.bench.workshop import INCLUDES, PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT

# Name: program, peer, size, what the row is called, its peer's description, the limit.
PROGRAM_ROWS = {
    "integers": ("integers", "integers.cpp", 1_000_000, "Integer loop", "C++", 1.1),
    "floats": ("floats", "floats.cpp", 600_000, "Float loop", "C++", 1.1),
    "calls": ("calls", "calls.cpp", 1000, "Recursive calls", "C++", 1.1),
    "integer_tables": ("integer_tables", "integer_tables.cpp", 1_000_000, "Map and Set of 1,000,000 integers", "`std::unordered_map`", 0.6),
    "by_hand": ("integer_tables", "integer_tables_by_hand.c", 1_000_000, "The same, against C", "a preallocated table", 1.5),
    "string_tables": ("string_tables", "string_tables.cpp", 1_000_000, "Map and Set of 1,000,000 strings", "`std::unordered_map`", 1.0),
    "trees": ("trees", "trees.cpp", 300, "Binary trees through an interface", "C++ with `unique_ptr`", 1.0),
    "direct_calls": ("direct_calls", "direct_calls.c", 100_000_000, "Direct native calls", "C", 1.2),
    "status_calls": ("status_calls", "status_calls.c", 20_000_000, "Status native calls", "C, zeroing the record", 1.2),
    "sqlite": ("sqlite", "sqlite.c", 100_000, "100,000 SQLite inserts and reads", "a C client of the adapter", 1.15),
}


def program(key: str, shop: Workshop) -> Iterator[Row]:
    name, source, size, work, beside, limit = PROGRAM_ROWS[key]
    ours = shop.ours(name)
    samples = race(shop.command(name, ours, str(size)), shop.command(name, shop.peer(name, source), str(size)), 9)
    yield timed(work, beside, samples, limit)
    if name == "trees":
        yield weighed("Binary trees, peak memory", beside, samples, 2.0)


def loans(shop: Workshop) -> Iterator[Row]:
    ours = shop.ours("loans")
    samples = race(shop.command("loans", ours, str(64 << 20)), shop.command("loans", ours, "64"), 9)
    yield timed("Lending 64 MB of Bytes", "lending 64 bytes", samples, 1.1)


def start(shop: Workshop) -> Iterator[Row]:
    shop.write("start", {"main.aug": "print(value=1)\n", "one.c": '#include <stdio.h>\nint main(void) { puts("1"); }\n'})
    shop.output("start", PRODUCT, "build", "--release", "--out", "./ours")
    shop.output("start", "clang-19", "-O2", "one.c", "-o", "peer")
    yield timed("Start-up of a one-line program", "C", race(shop.command("start", "./ours"), shop.command("start", "./peer"), 500), 1.1)


def rebuild(shop: Workshop) -> Iterator[Row]:
    shop.ours("sqlite")
    folder = shop.root / "sqlite"
    text, edits = (folder / "work.aug").read_text(), itertools.count(1)

    def edit_and_build() -> Sample:
        (folder / "work.aug").write_text(text.replace("total = 0", f"total = {next(edits)}"))
        return shop.command(folder, PRODUCT, "build", "--out", "edited")()

    in_c = shop.command(folder, "clang-19", "-g", *INCLUDES, PROGRAMS / "sqlite.c", PROGRAMS / "peer_main.c", *shop.link_flags("sqlite"))
    yield timed("Edit one file, then `build`", "`clang-19 -g`", race(edit_and_build, in_c, 21, same_output=False), 0.5)
    if shop.output(folder, ".aug-build/edited", "0") != f"{next(edits) - 1}\n":
        sys.exit("the last edit was not built")
    samples = race(shop.command(folder, PRODUCT, "run", "--", "1"), shop.command(folder, ".aug-build/sqlite", "1"), 101)
    yield timed("`run` with nothing changed", "the executable", samples, 10, is_ratio=False)


def checking(shop: Workshop) -> Iterator[Row]:
    files = check_scaling.one_file(50_000)
    last = len(check_scaling.units(50_000))
    files["main.aug"] = f"import step{last} from all\ntry {{ print(value=step{last}(n=3)) }} catch Error error {{ pass }}\n"
    # A stand-in for the C compiler keeps the C output, and fails so that the build goes no further.
    folder = shop.write("checking", {**files, "keep": f"#!/bin/sh\ncat > '{shop.root}/checking/program.c'\nexit 1\n"})
    (folder / "keep").chmod(0o755)
    shop.run(folder, PRODUCT, "build", "--backend", "c", env={"CC": str(folder / "keep")})
    in_c = shop.command(folder, "clang-19", "-w", "-fsyntax-only", "program.c")
    yield timed("`check` of 50,000 lines", "`clang-19 -fsyntax-only`", race(shop.command(folder, PRODUCT, "check"), in_c, 9, False), 1.0)


def torch(shop: Workshop) -> Iterator[Row]:
    """LIBTORCH names a conda prefix, as for building the adapter."""
    for folder in ("adapters/torch", "examples/tensors"):
        shop.copy(folder)
    shop.output("adapters/torch", PRODUCT, "package", "build", env={"LIBTORCH": os.environ["LIBTORCH"]})
    samples = race(shop.command("examples/tensors", PRODUCT, "run"), shop.command("examples/tensors", ".aug-build/tensors"), 31)
    yield timed("`run` with nothing changed, LibTorch deployed", "the executable", samples, 10, is_ratio=False)


def growth(shop: Workshop) -> Iterator[Row]:
    """Ten times the work may take ten times the time, and a little more once it no longer fits the processor's caches."""
    for key, (name, _, size, work, _, _) in PROGRAM_ROWS.items():
        if key in ("integer_tables", "string_tables", "trees", "sqlite"):
            ours = shop.ours(name)
            samples = race(shop.command(name, ours, str(10 * size)), shop.command(name, ours, str(size)), 3, same_output=False)
            yield timed(f"{work}, ten times over", "once", samples, 15)
            yield weighed(f"{work}, ten times over", "once", samples, 15)


def minute(shop: Workshop) -> Iterator[Row]:
    ours = shop.ours("trees")
    short = shop.command("trees", ours, "3000")()
    long = shop.command("trees", ours, str(int(3000 * 66 / short.seconds)))()
    yield weighed(f"Allocating for {long.seconds:.0f} s", f"for {short.seconds:.1f} s", (long, short), 1.05)


USUAL: dict[str, Callable[[Workshop], Iterator[Row]]] = {
    "rebuild": rebuild, "checking": checking, **{key: partial(program, key) for key in PROGRAM_ROWS}, "loans": loans, "start": start}
ALL = {"installs": installs, **USUAL, "torch": torch, "growth": growth, "minute": minute}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(ALL)}; by default those from rebuild to start")
    parser.add_argument("--all", action="store_true", help="run every one; `installs` needs uv and bun on PATH, and `torch` LIBTORCH")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw the ratios as SVG")
    options = parser.parse_args()
    if unknown := set(options.names) - set(ALL):
        parser.error(f"there is no benchmark {unknown.pop()}")
    shop = Workshop()
    rows = []
    print("| Work | Beside | Ours | Peer | Ratio | Goal |\n|---|---|---|---|---|---|")
    try:
        for name in options.names or (ALL if options.all else USUAL):
            for row in ALL[name](shop):
                rows.append(row)
                print(row.markdown(), flush=True)
    finally:
        shop.close()
    if options.chart:
        options.chart.write_text(chart(rows))
    return 0 if all(row.figure <= row.limit for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
