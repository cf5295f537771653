"""The adapters that take long to build: the `regex` crate, those that share libraries, and libmagic with its database."""

import json
import re
from pathlib import Path

from tests.harness.packages import HOST
from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, remove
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
SHAPING_MAIN = """import show from shaping
try:
    for line in show():
        print(value=line)
catch Error failure:
    exit(status=1)
"""
SHAPING = """import everything from freetype
import hb_font_t and hb_ft_font_create and hb_ft_font_get_face and shape from harfbuzz

_describe(hb_font_t font, string text, string features):
    own FT_Face face = hb_ft_font_get_face(font)
    List<string> parts = []
    for glyph in shape(font, text, features):
        borrow parts:
            parts.append(value=$"{FT_Get_Glyph_Name(face, glyph_index=glyph.index)}={glyph.cluster}+{glyph.x_advance}")
    return parts.join(separator=" ")

show():
    own FT_Library library = FT_Init_FreeType()
    own FT_Face face = FT_New_Face(library, path="/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", face_index=0)
    FT_Set_Char_Size(face, char_width=0, char_height=2048, horz_resolution=72, vert_resolution=72)
    own hb_font_t font = hb_ft_font_create(face)
    library.drop()
    face.drop()
    return [_describe(font, text="AV", features="-kern"), _describe(font, text="AV", features=""),
            _describe(font, text="office", features=""), _describe(font, text="سلام", features="")]
"""
# At 2048 64ths of a pixel to the em, an advance is in the font's own units. The lines show
# kerning, a ligature, and joined Arabic whose clusters run backwards.
SHAPED = """A=0+1401 V=1+1401
A=0+1270 V=1+1401
o=0+1253 uniFB03=1+1980 c=4+1126 e=5+1260
uni0645=6+1268 uniFEFC=2+1222 uniFEB3=0+1716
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

    def build(self, *names):
        """Builds these adapters in order, and requires that their committed files are what that generates."""
        for name in names:
            self.copy(f"adapters/{name}")
            package = self.box.root / "adapters" / name
            self.succeed(package, "package", "build")
            for generated in [package / "native.abi.json", *package.glob("src/*.aug")]:
                self.assertEqual(generated.read_text(), (CHECKOUT / generated.relative_to(self.box.root)).read_text())

    def libraries(self, name):
        return [file.removeprefix("lib/") for file in members(self.box.root / "adapters" / name / ARCHIVE) if file.startswith("lib/")]

    def test_a_new_zlib_reaches_a_program_with_no_new_png(self):
        self.build("libz", "png")
        self.assertEqual(self.libraries("png"), ["libaugpkg_png.so.1", "libpng16.so.16"])
        app = self.box.application(PNG_MAIN, {"png": "../adapters/png"})
        self.assertEqual(self.succeed(app, "run").stdout, "1.2.13 72676261\n")

        system = Path("/usr/lib/x86_64-linux-gnu/libz.so.1").read_bytes()
        fixed = self.box.write("fixed", {"libz.so.1": system.replace(b"\x001.2.13\x00", b"\x001.2.99\x00")})
        edit(self.box.root / "adapters/libz/native/recipe.toml", "[build]", f'[build]\nlibrary_paths = ["{fixed}"]')
        self.succeed("adapters/libz", "package", "build")
        self.assertEqual(self.succeed(app, "run").stdout, "1.2.99 72676261\n")

    def test_harfbuzz_shapes_with_a_face_of_freetype_that_was_dropped_first(self):
        self.build("libz", "png", "freetype", "harfbuzz")
        self.assertEqual(self.libraries("harfbuzz"), ["libaugpkg_harfbuzz.so.1", "libglib-2.0.so.0", "libgraphite2.so.3",
                                                      "libharfbuzz.so.0", "libpcre2-8.so.0"])
        app = self.box.application(SHAPING_MAIN, {name: f"../adapters/{name}" for name in ("freetype", "harfbuzz")})
        self.box.write(app, {"shaping.aug": SHAPING})
        bundle = self.box.root / "bundle"
        self.succeed(app, "bundle", "--out", bundle)
        remove(self.box.cache)

        # glibc overwrites what is freed, so a face that had ended would not go unnoticed. The loader lists what it starts.
        shaped = self.box.run(".", bundle / "app", env={"MALLOC_PERTURB_": "165", "LD_DEBUG": "files"})
        self.assertEqual((shaped.returncode, shaped.stdout), (0, SHAPED))
        started = re.findall(r"calling init: (.*)", shaped.stderr)
        for name in ("libfreetype.so.6", "libpng16.so.16", "libz.so.1"):
            self.assertEqual([Path(file).resolve() for file in started if Path(file).name == name], [bundle / "lib" / name])
            self.assertEqual(list(bundle.rglob(name)), [bundle / "lib" / name])

    def test_a_bundle_with_libmagic_runs_where_there_is_only_glibc(self):
        self.build("magic")
        bundle = self.box.root / "bundle"
        self.succeed(self.box.application(MAGIC_MAIN, {"magic": "../adapters/magic"}), "bundle", "--out", bundle)
        remove(self.box.cache)

        confine = [TOOLCHAIN / "libexec/august/confine", self.box.write("root", {}), bundle, "--"]
        if self.box.run(bundle, *confine).returncode != 0:
            self.skipTest("the kernel allows no user namespace")
        self.assertEqual(self.box.output(bundle, *confine, bundle / "app"), "application/pdf\n")
