"""Runs the programs of tests/bench/programs beside the same in C or C++."""

from collections.abc import Iterator

from tests.bench.measure import Row, race, timed
from tests.bench.workshop import PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT

# Name: program, peer, size, what the row is called, its peer's description, the limit.
PROGRAM_ROWS = {
    "integers": ("integers", "integers.cpp", 1_000_000, "Integer loop", "C++", 1.1),
    "floats": ("floats", "floats.cpp", 600_000, "Float loop", "C++", 1.1),
    "calls": ("calls", "calls.cpp", 1000, "Recursive calls", "C++", 1.1),
    "integer_tables": ("integer_tables", "integer_tables.cpp", 1_000_000, "Map and Set of 1,000,000 integers", "`std::unordered_map`", 0.6),
    "by_hand": ("integer_tables", "integer_tables_by_hand.c", 1_000_000, "The same integer work", "a preallocated table in C", 1.1),
    "string_tables": ("string_tables", "string_tables.cpp", 1_000_000, "Map and Set of 1,000,000 strings", "`std::unordered_map`", 1.0),
    "trees": ("trees", "trees.cpp", 300, "Binary trees through an interface", "C++ with `unique_ptr`", 1.0),
    "sorting": ("sorting", "sorting.cpp", 1_000_000, "Sorting 1,000,000 integers", "`std::stable_sort`", 1.2),
    "byte_sum": ("byte_sum", "byte_sum.c", 100_000_000, "Summing 100 MB of bytes by index", "C", 1.2),
    "direct_calls": ("direct_calls", "direct_calls.c", 100_000_000, "Direct native calls", "C", 1.2),
    "status_calls": ("status_calls", "status_calls.c", 20_000_000, "Status native calls", "C, zeroing the record", 1.2),
    # The first is the cost of the language. The second adds the binding's: its checks, copies and saved rows.
    "sqlite": ("sqlite", "sqlite_client.c", 100_000, "100,000 SQLite inserts and reads", "a C client of the adapter", 1.15),
    "sqlite_itself": ("sqlite", "sqlite.c", 100_000, "The same SQLite work", "C, calling SQLite itself", 1.5),
}


def program(key: str, shop: Workshop) -> Iterator[Row]:
    name, source, size, work, beside, limit = PROGRAM_ROWS[key]
    ours, peer = shop.ours(name), shop.peer(name, source)
    yield timed(work, beside, race(shop.command(name, ours, str(size)), shop.command(name, peer, str(size)), 21), limit)
    if name == "trees":
        yield Row("Binary trees, peak memory", beside, shop.weigh(name, ours, str(size)), shop.weigh(name, peer, str(size)), "MB", 2.0)


def loans(shop: Workshop) -> Iterator[Row]:
    ours = shop.ours("loans")
    large, small = (shop.command("loans", ours, str(size), result=size * 100_000_000) for size in (64 << 20, 64))
    samples = race(large, small, 21, same_output=False)
    yield timed("Lending 64 MB of Bytes", "lending 64 bytes", samples, 1.1)


def start(shop: Workshop) -> Iterator[Row]:
    shop.write("start", {"main.aug": "print(value=1)\n", "one.c": '#include <stdio.h>\nint main(void) { puts("1"); }\n'})
    shop.output("start", PRODUCT, "build", "--release", "--out", "./ours")
    shop.output("start", "clang-19", "-O2", "one.c", "-o", "peer")
    shop.output("start", "clang-19", "-O2", PROGRAMS / "repeat.c", "-o", "repeat")
    ours, peer = (shop.command("start", "./repeat", "100", program) for program in ("./ours", "./peer"))
    yield timed("100 starts of a one-line program", "C", race(ours, peer, 41), 1.1)
