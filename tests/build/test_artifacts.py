"""The kinds of output, their tag, and the checks that come before a library is loaded."""

import re
import struct

from tests.build.fixtures import LLVM, OTHER_LINUX, BuildTest, printing_application, publish_payload
from tests.harness import packages
from tests.harness.sandbox import TOOLCHAIN

HELLO = 'print(value="hello")\n'
MAGIC = b"AUGUST\r\n"
TAG_SIZE = 208


class EmitTest(BuildTest):
    def test_every_role_carries_the_hash_of_the_ir(self):
        app = self.box.application(HELLO)
        program = packages.digest(self.build(app, "--emit", "ir").read_bytes())
        for role in ("obj", "lib", "exe"):
            for flags in ([], ["--release", "--strip"], ["--backend", "c"]):
                with self.subTest(role=role, flags=flags):
                    output = self.build(app, "--emit", role, *flags)
                    self.box.output(".", "strip", "--strip-unneeded", output)
                    tag = self.tag(output)
                    self.assertEqual((tag["role"], tag["program"], tag["target"], tag["thisToolchain"]),
                                     (role, program, packages.HOST_TRIPLE, True))
                    self.assertEqual((tag["mode"] == "release", not tag["sourceOrigins"]), ("--strip" in flags,) * 2)

    def test_the_ir_builds_to_the_same_executable(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        ir = self.build(app, "--emit", "ir", "--out", "../saved.ir")
        self.assertEqual(self.build(".", ir, "--project", app).read_bytes(), self.build(app).read_bytes())

    def test_the_ir_builds_with_no_project_and_a_stale_one_is_refused(self):
        ir = self.build(self.box.application(HELLO), "--emit", "ir", "--out", "../elsewhere/saved.ir")
        self.assertEqual(self.box.output(".", self.build("elsewhere", "saved.ir")), "hello\n")
        ir.write_text(re.sub(r"^august-ir \d+", "august-ir 0", ir.read_text()))
        self.refuse("elsewhere", "build", "saved.ir", saying=["IR: ", "saved.ir"])

    def test_an_object_links_with_a_c_compiler(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        folder = self.build(app, "--emit", "obj").parent
        self.box.output(folder, "gcc", "app.o", f"-L{TOOLCHAIN}/lib/august/{packages.HOST_TRIPLE}", "-laugust_start",
                        "-laugust_runtime", "-lm", "lib/libdeep.so.1", "-Wl,-rpath,$ORIGIN/lib",
                        "-Wl,--export-dynamic-symbol=aug_native_cancelled_v1", "-Wl,--gc-sections", "-o", "linked")
        self.assertEqual(self.box.output(".", folder / "linked"), "42\n")
        self.assertEqual(self.tag(folder / "linked")["role"], "exe")

    def test_llvm_is_printed(self):
        text = self.succeed(self.box.application(HELLO), "build", "--emit", "llvm").stdout
        self.assertIn("hello", text)
        self.box.output(self.box.write("printed", {"app.ll": text}), LLVM / "llvm-as", "app.ll")

    def test_a_library_has_one_entry_point(self):
        library = self.build(self.box.application(HELLO), "--emit", "lib")
        exported = self.box.output(".", LLVM / "llvm-nm", "--dynamic", "--defined-only", "-j", library)
        self.assertEqual(exported.split(), ["aug_entry", "aug_native_cancelled_v1"])


class LoaderTest(BuildTest):
    def setUp(self):
        """Builds a library over an adapter that leaves a mark as soon as it is loaded."""
        super().setUp()
        self.mark = self.box.root / "loaded"
        source = packages.constant_adapter("deep", 42) + f"""#include <stdio.h>
__attribute__((constructor)) static void mark(void) {{ fopen("{self.mark}", "w"); }}"""
        request = publish_payload(self.box, "deep", {"lib/libdeep.so": self.box.compile_library("libdeep.so", source)})
        self.app = printing_application(self.box, {"deep": request})
        self.library = self.build(self.app, "--emit", "lib", "--out", "../out/app.so")
        self.whole = self.library.read_bytes()
        self.tag_offset = self.whole.index(MAGIC)

    def assert_refused(self, data, *saying):
        self.library.write_bytes(data)
        self.refuse(".", "run", self.library, saying=["ARTIFACT", *saying])
        self.assertFalse(self.mark.exists())

    def test_a_sound_library_runs(self):
        self.assertEqual(self.succeed(".", "run", self.library, "--project", self.app).stdout, "42\n")
        self.assertTrue(self.mark.exists())

    def test_each_field_is_named_with_both_values(self):
        generator = self.tag(self.library)["generator"]
        other = packages.TARGETS[OTHER_LINUX]["triple"]
        for offset, value, saying in [
            (0, b"X", ["magic"]),
            (8, struct.pack("<I", 77), ["layout version is 77", "reads 1"]),
            (12, struct.pack("<I", 78), ["host ABI version is 78", "loader's is 1"]),
            (20, other.encode() + b"\0", [other, packages.HOST_TRIPLE]),
            (136, b"z", ["z" + generator[1:], generator]),
        ]:
            with self.subTest(saying[0]):
                start = self.tag_offset + offset
                self.assert_refused(self.whole[:start] + value + self.whole[start + len(value):], *saying)

    def test_cuts_at_every_boundary(self):
        sections = self.box.output(".", LLVM / "llvm-readelf", "--sections", self.library)
        boundaries = {int(offset, 16) for offset in re.findall(r" [0-9a-f]{16} ([0-9a-f]{6}) ", sections)}
        self.assertIn(self.tag_offset, boundaries)
        (section_table,) = struct.unpack_from("<Q", self.whole, 0x28)
        boundaries |= {4, 64, self.tag_offset + TAG_SIZE, section_table, len(self.whole)}
        for length in sorted({edge + step for edge in boundaries for step in (-1, 0, 1)}):
            if 0 <= length < len(self.whole):
                self.assert_refused(self.whole[:length])
        self.refuse(".", "inspect", self.library, saying=["ARTIFACT"])

    def test_other_files_are_refused(self):
        other = self.box.application(HELLO, folder="other")
        self.assert_refused((self.library.parent / "lib/libdeep.so").read_bytes(), "no `.august.tag` section")
        self.assert_refused(self.build(other).read_bytes(), "executable")
        triple = packages.TARGETS[OTHER_LINUX]["triple"]
        self.assert_refused(self.build(other, "--emit", "lib", "--target", triple).read_bytes(), triple)

    def test_a_library_of_an_earlier_program_is_refused_where_the_project_is_known(self):
        inside = self.build(self.app, "--emit", "lib")
        program = self.tag(inside)["program"]
        self.box.write(self.app, {"main.aug": HELLO})
        self.refuse(".", "run", inside, saying=["ARTIFACT", f"program hash is {program}"])
        self.refuse(".", "run", self.library, "--project", self.app, saying=["ARTIFACT", "program hash"])
        self.assertFalse(self.mark.exists())
