"""Runs examples/logs over a large log, beside the same in Python."""

import random
from collections.abc import Iterator

from tests.bench.measure import Row, race, timed
from tests.bench.workshop import PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT

LOG_BYTES = 200_000_000


def log_lines(count: int) -> str:
    rng = random.Random(1)
    return "".join(f'203.0.113.{rng.randrange(256)} - - [01/Mar/2026:10:{index % 60:02}:00 +0000] '
                   f'"GET /shop/{int(rng.paretovariate(0.5)) % 5000}?visit={rng.randrange(10**6)} HTTP/1.1" '
                   f'{rng.choice([200] * 8 + [304, 404])} {rng.randrange(50_000)}\n' for index in range(count))


def logs(shop: Workshop) -> Iterator[Row]:
    folder = shop.copy("examples/logs")
    shop.output(folder, PRODUCT, "build", "--release", "--out", "./ours")
    block = log_lines(100_000)
    (folder / "large.log").write_text(block * -(-LOG_BYTES // len(block)))

    ours = shop.command(folder, "./ours", "large.log")
    peer = shop.command(folder, "/usr/bin/python3", PROGRAMS / "logs.py", "large.log")
    yield timed("Summarising a log of 200 MB", "Python 3.11", race(ours, peer, 5), 0.5)
    yield Row("Its peak memory", "a budget", shop.weigh(folder, "./ours", "large.log"), 30, "MB", 1.0)
