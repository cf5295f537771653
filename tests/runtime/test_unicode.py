"""UTF-8, against Python's decoder, and grapheme clusters, against the break tests of the tables' Unicode version."""

import itertools
from pathlib import Path

from tests.runtime.program import ProgramTest

BREAK_TESTS = Path("/usr/share/unicode/auxiliary/GraphemeBreakTest.txt")
# Prints the size in bytes of each cluster of each sample.
SEGMENT = """try:
    for sample in read_file(path="samples").split(separator="|"):
        sizes = [$"{cluster.length()}" for cluster in sample.graphemes()]
        print(value=$"{sample.graphemeLength()}: {sizes.join(separator=" ")}")
catch Error error:
    print(value=error)
"""
# Prints whether each sample is UTF-8.
VALIDATE = """import LocalFiles from august.io
try:
    data = LocalFiles().readBytes(path="samples")
    verdicts = ""
    start = 0
    while start < data.length():
        end = start + 1 + data[start]
        try:
            data.slice(start=start + 1, end).text()
            verdicts = verdicts + "y"
        catch ConversionError error:
            verdicts = verdicts + "n"
        start = end
    print(value=verdicts)
catch Error error:
    print(value=error)
"""
# Both sides of each bound that UTF-8 has.
EDGES = bytes.fromhex("7f 80 8f 90 9f a0 bf c0 c1 c2 df e0 e1 ec ed ee ef f0 f1 f3 f4 f5 ff")


def byte_samples():
    """Every short run of edges at some place, and the telling runs at every place, since the check works in blocks."""
    runs = (bytes(run) for size in (1, 2, 3, 4) for run in itertools.product(EDGES, repeat=size) if size < 4 or run[0] >= 0xF0)
    for number, run in enumerate(runs):
        yield b"a" * (number % 37) + run + b"z" * (number % 29)

    for run in map(bytes.fromhex, ("80", "c3", "c3a9", "e282", "e282ac", "eda080", "f09f98", "f09f9880", "f09f988080")):
        for before, after in itertools.product(range(135), (0, 1, 2, 3, 15, 16, 17, 70)):
            yield b"a" * before + run + b"z" * after


class Utf8(ProgramTest):
    def test_each_bound_at_each_place(self):
        tests = list(byte_samples())
        self.box.write("app", {"samples": b"".join(bytes([len(test)]) + test for test in tests)})
        verdicts = self.execute(self.build({"main.aug": VALIDATE})).stdout.strip()

        self.assertEqual(len(verdicts), len(tests))
        wrong = [test for test, verdict in zip(tests, verdicts) if (test.decode(errors="ignore").encode() == test) != (verdict == "y")]
        self.assertEqual(wrong[:5], [])


def samples():
    """The clusters of each test that a text file can hold."""
    for line in BREAK_TESTS.read_text(encoding="utf-8").splitlines():
        clusters = [[int(code, 16) for code in cluster.split("×")]
                    for cluster in line.partition("#")[0].split("÷")[1:-1]]
        if clusters and not any(code == 0 or 0xD800 <= code <= 0xDFFF for cluster in clusters for code in cluster):
            yield ["".join(map(chr, cluster)).encode() for cluster in clusters]


class Graphemes(ProgramTest):
    def test_break_tests(self):
        tests = list(samples())
        self.assertGreater(len(tests), 600)
        self.box.write("app", {"samples": b"|".join(b"".join(clusters) for clusters in tests)})
        self.assertEqual(self.execute(self.build({"main.aug": SEGMENT})).stdout.splitlines(),
                         [f"{len(clusters)}: {' '.join(str(len(cluster)) for cluster in clusters)}"
                          for clusters in tests])

    def test_only_programs_that_segment_link_the_tables(self):
        for main, is_linked in ((SEGMENT, True), ('print(value="a b".split(separator=" ").length())\n', False)):
            symbols = self.box.output("app", "nm", self.build({"main.aug": main}))
            self.assertEqual("kRanges" in symbols, is_linked)
