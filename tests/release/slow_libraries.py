"""The adapters that take long to build: the `regex` crate, libpng over a shared zlib, and libmagic with its database."""

import json
from pathlib import Path

from tests.harness.packages import HOST
from tests.harness.sandbox import TOOLCHAIN, remove
from tests.release.author import ARCHIVE, AuthorTest, edit, members

PNG_MAIN = """import everything from png
try:
    print(value=$"{compressorVersion()} {decodePng(data=encodePng(pixels="rgba".bytes(), width=1, height=1)).pixels.hex()}")
catch Error failure:
    exit(status=1)
"""
MAGIC_MAIN = """import mediaType from magic
try:
    print(value=mediaType(data="%PDF-1.7\\n".bytes()))
catch Error failure:
    exit(status=1)
"""


class RegexTest(AuthorTest):
    def test_the_adapter_passes_its_tests_and_lists_each_crate(self):
        self.copy("adapters/regex")
        self.succeed("adapters/regex", "package", "build", "--offline")
        self.assertRegex(self.succeed("adapters/regex", "test", env={"AUG_GC_STRESS": "1"}).stdout,
                         r"\b[1-9]\d* passed, 0 failed")
        provenance = json.loads(members(self.box.root / "adapters/regex" / ARCHIVE)["provenance.json"])
        self.assertEqual({component["id"] for component in provenance["components"]},
                         {"regex", "regex-syntax", "aho-corasick", "memchr", "rust-std"})


class RealSharingTest(AuthorTest):
    def setUp(self):
        super().setUp()
        if HOST != "linux-x64":
            self.skipTest("the recipes have no other target")

    def test_a_new_zlib_reaches_a_program_with_no_new_png(self):
        self.copy("adapters/libz", "adapters/png")
        for name in ("libz", "png"):
            self.succeed(f"adapters/{name}", "package", "build")
        self.assertEqual([name for name in members(self.box.root / "adapters/png" / ARCHIVE) if name.startswith("lib/")],
                         ["lib/libaugpkg_png.so.1", "lib/libpng16.so.16"])
        app = self.box.application(PNG_MAIN, {"png": "../adapters/png"})
        self.assertEqual(self.succeed(app, "run").stdout, "1.2.13 72676261\n")

        system = Path("/usr/lib/x86_64-linux-gnu/libz.so.1").read_bytes()
        fixed = self.box.write("fixed", {"libz.so.1": system.replace(b"\x001.2.13\x00", b"\x001.2.99\x00")})
        edit(self.box.root / "adapters/libz/native/recipe.toml", "[build]", f'[build]\nlibrary_paths = ["{fixed}"]')
        self.succeed("adapters/libz", "package", "build")
        self.assertEqual(self.succeed(app, "run").stdout, "1.2.99 72676261\n")

    def test_a_bundle_with_libmagic_runs_where_there_is_only_glibc(self):
        self.copy("adapters/magic")
        self.succeed("adapters/magic", "package", "build")
        bundle = self.box.root / "bundle"
        self.succeed(self.box.application(MAGIC_MAIN, {"magic": "../adapters/magic"}), "bundle", "--out", bundle)
        remove(self.box.cache)

        confine = [TOOLCHAIN / "libexec/august/confine", self.box.write("root", {}), bundle, "--"]
        if self.box.run(bundle, *confine).returncode != 0:
            self.skipTest("the kernel allows no user namespace")
        self.assertEqual(self.box.output(bundle, *confine, bundle / "app"), "application/pdf\n")
