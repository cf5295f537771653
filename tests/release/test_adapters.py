"""The adapters of this repository, their examples and the demo."""

import re

from tests.harness.sandbox import CHECKOUT, PRODUCT, snapshot
from tests.release.author import ARCHIVE, AuthorTest, edit, members

OWNERSHIP = """ada has 100, bo has 20
sent 30: ada has 70, bo has 50
refused 500 (CHECK constraint failed: solvent): ada has 70, bo has 50
"""

STREAMS = """import everything from zlib
import ByteReader and ByteWriter and LocalFiles from august.io
implement ByteReader with LocalFiles
implement ByteWriter with LocalFiles
resolve ByteReader to reader
resolve ByteWriter to writer
try:
    own Deflater strm = Deflater_new()
    deflateInit2(strm, level=6, method=Z_DEFLATED(), windowBits=31, memLevel=8, strategy=Z_DEFAULT_STRATEGY())
    packed = "".bytes()
    for line in read_file(path="text").split(separator="7"):
        packed = packed.concat(other=deflate(strm, next_in=line.bytes(), avail_out=65536, flush=Z_NO_FLUSH()).next_out)
    packed = packed.concat(other=deflate(strm, next_in="".bytes(), avail_out=65536, flush=Z_FINISH()).next_out)
    writer.writeBytes(path="ours.gz", content=packed)
    writer.writeBytes(path="restored", content=decompress(data=reader.readBytes(path="theirs.gz")))
catch Error failure:
    exit(status=1)
"""


class AdapterTest(AuthorTest):
    def build_and_test(self, name):
        """Returns the members of the adapter's archive."""
        self.copy(f"adapters/{name}")
        package = self.box.root / "adapters" / name
        self.succeed(package, "package", "build", "--offline")
        for generated in [package / "native.abi.json", *package.glob("src/*.aug")]:
            self.assertEqual(generated.read_text(), (CHECKOUT / generated.relative_to(self.box.root)).read_text())
        self.assertRegex(self.succeed(package, "test", env={"AUG_GC_STRESS": "1"}).stdout,
                         r"\b[1-9]\d* passed, 0 failed")
        return members(package / ARCHIVE)

    def test_sqlite_and_ownership(self):
        files = self.build_and_test("sqlite")
        self.assertNotIn(" sqlite3_", self.dynamic_section(files["lib/libaugpkg_sqlite.so.1"]))
        self.copy("examples/ownership")
        self.assertEqual(self.succeed("examples/ownership", "run").stdout, OWNERSHIP)
        edit(self.box.root / "examples/ownership/bank.aug", "commit(transaction)",
             "commit(transaction); commit(transaction)")
        self.refuse("examples/ownership", "check", saying=["OWN", "`transaction`"])

    def test_a_zlib_stream_is_what_gzip_reads_and_writes(self):
        self.copy("adapters/zlib")
        self.succeed("adapters/zlib", "package", "build", "--offline")
        text = "".join(f"line {number * number}\n" for number in range(40_000))
        app = self.box.application(STREAMS, {"zlib": "../adapters/zlib"})
        self.box.write(app, {"text": text, "theirs": text})
        self.box.output(app, "gzip", "theirs")
        self.succeed(app, "run")
        self.assertEqual(self.box.output(app, "gzip", "--decompress", "--stdout", "ours.gz"), text.replace("7", ""))
        self.assertEqual((app / "restored").read_text(), text)

    def test_c_cpp_and_rust_in_one_program(self):
        libraries = {name: self.build_and_test(name) for name in ("zlib", "re2", "blake3")}
        self.assertEqual({name for files in libraries.values() for name in files if name.startswith("lib/")},
                         {"lib/libaugpkg_zlib.so.1", "lib/libaugpkg_blake3.so.1", "lib/libaugpkg_re2.so.1",
                          "lib/libre2.so.9", "lib/libstdc++.so.6", "lib/libgcc_s.so.1"})
        self.assertIn(b"GCC Runtime Library Exception", libraries["re2"]["licenses/libstdc++6/copyright"])
        self.copy("examples/polyglot")
        output = self.succeed("examples/polyglot", "run").stdout
        ada, bo, *again = re.findall(r"user-[0-9a-f]{8}\b", output)
        self.assertNotEqual(ada, bo)
        self.assertEqual(again, [ada, bo])
        self.assertNotIn("@", output)

    def test_the_demo(self):
        before = [snapshot(CHECKOUT / folder) for folder in ("adapters", "examples")]
        # Any attempt at a download would end at our own server.
        output = self.box.output(".", CHECKOUT / "scripts/demo",
                                 env={"AUGUST_PKG": str(PRODUCT), "https_proxy": self.box.server.url})
        for line in ("nation         5 ####", " 22  of the people, by the people", "Intact when unpacked: true."):
            self.assertIn(line, output)
        self.assertEqual(self.box.server.log, [])
        self.assertEqual([snapshot(CHECKOUT / folder) for folder in ("adapters", "examples")], before)
        self.assertEqual(snapshot(self.box.root / "tmp"), {})
