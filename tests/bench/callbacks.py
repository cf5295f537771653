"""Runs examples/xml, whose handlers are August, over a large document, beside the same handlers in C."""

import random
from collections.abc import Iterator

from tests.bench.measure import Row, race, timed
from tests.bench.workshop import PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT

DOCUMENT_BYTES = 100_000_000
WORDS = "the harbour light was seen from every boat that came home before the autumn tide turned café".split()


def entries(count: int) -> str:
    """A catalogue, indented, with a few attributes and some prose in each entry."""
    rng = random.Random(1)

    def prose(length: int) -> str:
        return " ".join(rng.choices(WORDS, k=length))

    return "".join(f'  <book id="b{index}" language="en">\n    <title>{prose(4)}</title>\n    <author>{prose(2)}</author>\n'
                   f'    <price currency="EUR">{rng.randrange(5, 90)}.50</price>\n    <summary>{prose(40)}</summary>\n  </book>\n'
                   for index in range(count))


def xml(shop: Workshop) -> Iterator[Row]:
    shop.output(shop.copy("adapters/expat"), PRODUCT, "package", "build")
    folder = shop.copy("examples/xml")
    shop.output(folder, PRODUCT, "build", "--release", "--out", "./ours")
    shop.output(folder, "clang-19", "-O2", PROGRAMS / "xml.c", "-l:libexpat.a", "-o", "peer")

    block = entries(1000)
    for name, size in (("large.xml", DOCUMENT_BYTES), ("small.xml", DOCUMENT_BYTES // 10)):
        (folder / name).write_text(f"<catalogue>\n{block * -(-size // len(block))}</catalogue>\n")

    def reading(program: str, document: str) -> list[str]:
        return ["/bin/sh", "-c", 'exec "$0" < "$1"', program, document]

    ours, peer = (shop.command(folder, *reading(program, "large.xml")) for program in ("./ours", "./peer"))
    yield timed("Parsing 100 MB of XML with handlers", "C", race(ours, peer, 7), 1.3)

    large, small = (shop.weigh(folder, *reading("./ours", name)) for name in ("large.xml", "small.xml"))
    yield Row("Its peak memory", "that for 10 MB", large, small, "MB", 1.1)
