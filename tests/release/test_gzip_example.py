"""examples/gzip, beside Python's gzip module."""

import gzip
import random
import subprocess

from tests.harness.sandbox import SandboxTest


class GzipExample(SandboxTest):
    def test_streams_of_any_shape_make_the_round_trip(self):
        self.succeed(self.box.copy("adapters/zlib"), "package", "build")
        example = self.box.copy("examples/gzip")
        self.succeed(example, "build", "--out", "./gzip")

        def run(data, *options):
            return subprocess.run([example / "gzip", *options], input=data, capture_output=True)

        # Nothing, more than a block that does not shrink, and a block that restores to many.
        for plain in b"", random.Random(1).randbytes(200_000), bytes(3_000_000):
            self.assertEqual(gzip.decompress(run(plain).stdout), plain)
            restored = run(gzip.compress(plain) + gzip.compress(b"more"), "-d")
            self.assertEqual((restored.returncode, restored.stdout), (0, plain + b"more"))

        for damaged, said in ((gzip.compress(b"text")[:-1], b"the input is cut short"), (b"", b"the input is cut short"),
                              (b"plain text", b"incorrect header check")):
            result = run(damaged, "-d")
            self.assertEqual((result.returncode, result.stderr), (1, b"gzip: " + said + b"\n"))
