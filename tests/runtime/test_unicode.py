"""Grapheme clusters, against the break tests of the Unicode version that the tables came from."""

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
