"""Runs the programs of tests/bench/whole beside the same in C++ and in JavaScript."""

import itertools
import json
import random
import string
from collections.abc import Callable, Iterator
from pathlib import Path

from tests.bench.measure import Row, race, timed
from tests.bench.workshop import PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT

SOURCES = Path(__file__).parent / "whole"
INPUT_BYTES = 50_000_000


def vocabulary(chance: random.Random, count: int) -> list[str]:
    return ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(2, 10))) for _ in range(count)]


def prose() -> str:
    """Lines of a dozen words out of 100,000, the nth of which is n times rarer than the first."""
    chance = random.Random(1)
    words = vocabulary(chance, 100_000)
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    chosen = chance.choices(words, cum_weights=weights, k=INPUT_BYTES // 6)
    return "\n".join(" ".join(chosen[start:start + 12]) for start in range(0, len(chosen), 12))[:INPUT_BYTES]


def orders() -> str:
    """An array of nested objects. All three programs write its numbers and escapes just as they are here."""
    chance = random.Random(1)
    words = vocabulary(chance, 5000)

    def order(number: int) -> dict[str, object]:
        return {"id": number, "customer": {"name": " ".join(chance.choices(words, k=2)), "city": chance.choice(["Zürich", "Oslo", "Lima"])},
                "paid": chance.random() < 0.8, "coupon": None, "weight": (chance.randrange(15000) * 2 + 1) / 1000,
                "note": " ".join(chance.choices(words, k=chance.randint(0, 12))) + chance.choice(["", "", '\n"thanks"']),
                "lines": [{"item": chance.choice(words), "count": chance.randint(1, 9), "price": (chance.randrange(5000) * 2 + 1) / 100}
                          for _ in range(chance.randint(1, 4))]}

    items: list[str] = []
    size = 0
    while size < INPUT_BYTES:
        items.append(json.dumps(order(len(items)), separators=(",", ":"), ensure_ascii=False))
        size += len(items[-1]) + 1
    return f"[{','.join(items)}]"


# Name: what the rows are called, the C++ beside it, and what makes the input file, if it reads one.
WHOLE_PROGRAMS: dict[str, tuple[str, str, Callable[[], str] | None]] = {
    "words": ("Word frequencies of 50 MB", "C++ with `unordered_map`", prose),
    "json": ("JSON round trip of 50 MB", "C++ with nlohmann/json", orders),
    "interpreter": ("Tree-walking interpreter", "C++ with virtual calls", None),
}


def program(name: str, shop: Workshop) -> Iterator[Row]:
    work, beside, make_input = WHOLE_PROGRAMS[name]
    source = (SOURCES / f"{name}.aug").read_text()
    if make_input:
        shop.write(name, {"main.aug": source, "input": make_input()})
    else:
        shop.write(name, {"main.aug": (PROGRAMS / "main.aug").read_text(), "work.aug": source})
    shop.output(name, PRODUCT, "build", "--release", "--out", "./ours")
    shop.output(name, "clang++-19", "-std=c++20", "-O2", SOURCES / f"{name}.cpp", "-o", "peer")

    argument = "input" if make_input else "60000"
    ours, peer = (shop.command(name, executable, argument) for executable in ("./ours", "./peer"))
    yield timed(work, beside, race(ours, peer, 9), 1.1)
    yield timed(f"{work}, beside Node", "Node", race(ours, shop.command(name, "node", SOURCES / f"{name}.js", argument), 5), 1.0)
    yield Row(f"{work}, peak memory", beside, shop.weigh(name, "./ours", argument), shop.weigh(name, "./peer", argument), "MB", 2.0)
