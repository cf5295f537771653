"""`bind header`: what it refuses, what it says, and what it writes."""

import json
import shutil
import unittest

from tests.bind.headers import EVERY_TARGET, findings_of, report_of, with_c_linkage
from tests.harness.packages import TARGETS, artifact_entry, bound_function, descriptor, digest, native_manifest, pretty
from tests.harness.sandbox import PRODUCT, TOOLCHAIN, SandboxTest, snapshot

X64, ARM64, MACOS = (target["triple"] for target in TARGETS.values())
GRID = {"kind": "resource", "resource": "geo/types.Grid"}
CONTRACT = descriptor(
    [bound_function("_size", "geo_size", {"kind": "i64"}, [{"name": "flag", "kind": "bool"}]),
     bound_function("_row", "geo_row", {"kind": "f64-list", "release": "geo_free", "releaseLength": True},
                    [{"name": "grid", **GRID, "ownership": "borrow"}],
                    error="errors.GeoError", uses=["files.read", "files.write"], changes=["grid"])],
    [{"module": "geo/types", "name": "Grid", "release": "geo_release"}])
SIZE = "int64_t geo_size(uint8_t flag);"
HEADER = '#include "aug_native.h"\n' + with_c_linkage(f"""typedef struct grid grid;
void geo_release(grid *);
void geo_free(double *, uint64_t);
{SIZE}
int32_t geo_row(grid *, double **, uint64_t *, aug_native_error_v1 *);""")
COMMAND = ["bind", "header", "geo.h", "--contract", "native.abi.json"]


class HeaderTest(SandboxTest):
    def write(self, old="", new=""):
        self.assertIn(old, HEADER)
        self.box.write(".", {"geo.h": HEADER.replace(old, new), "native.abi.json": CONTRACT})

    def check(self, old, new, *more):
        self.write(old, new)
        return report_of(self.box, ".", *COMMAND[1:], *more)

    def test_output_holds_declarations_and_a_record_for_each_target(self):
        self.write()
        self.succeed(".", *COMMAND, "--output", "new/checked/", *EVERY_TARGET, "--", "-DA=1")
        files = snapshot(self.box.root / "new/checked")
        self.assertEqual(set(files), {"native.abi.json", "src/api.aug", "src/geo/types.aug", "header-check.json",
                                      f"header-check.{ARM64}.json", f"header-check.{MACOS}.json"})
        self.assertEqual(files["src/geo/types.aug"], b"extern C resource Grid\n")
        self.assertEqual(files["src/api.aug"].decode().splitlines(), [
            "import GeoError from errors", "import Grid from geo.types", "",
            "extern C _size(bool flag) returns int",
            "extern C _row(borrow Grid grid) returns List<float> unless GeoError "
            "uses files.read and files.write changes grid"])
        record = json.loads(files["header-check.json"])
        self.assertEqual(list(record), ["format", "profile", "target", "compiler", "flags", "contractSha256", "inputs",
                                        "signatures", "errorLayout", "ownership", "retention", "allocatorPairing"])
        self.assertEqual((record["flags"], record["contractSha256"]), (["-DA=1"], digest(CONTRACT.encode())))
        self.assertIn({"path": "geo.h", "sha256": digest(HEADER.encode())}, record["inputs"])
        self.assertEqual([signature["symbol"] for signature in record["signatures"]],
                         ["geo_release", "geo_size", "geo_row", "geo_free"])
        self.assertNotIn(str(TOOLCHAIN), files["header-check.json"].decode())

    def test_every_mismatch_is_shown_at_its_line_and_nothing_is_written(self):
        self.write("uint64_t);\nint64_t", "int);\nuint64_t")
        self.refuse(".", *COMMAND, "--output", "out", saying=[
            "NATIVE_HEADER: `geo_size` has the wrong return type\n  at: geo.h:8:10\n"
            "  expected: int64_t\n  found:    uint64_t\n",
            "`geo_free` has the wrong type for parameter 2, the buffer's length\n  at: geo.h:7:25\n"])
        self.assertFalse((self.box.root / "out").exists())

    def test_bad_arguments(self):
        self.write()
        self.box.write(".", {"out/mine": "kept", "bad.json": CONTRACT.replace('"caller"', '"any"')})
        self.refuse(".", *COMMAND, "--output", "out", saying=["NATIVE_HEADER", "already exists"])
        self.refuse(".", *COMMAND, "--target", "vax", saying=["NATIVE_TARGET"])
        self.refuse(".", *COMMAND[:-1], "bad.json", saying=["NATIVE_ABI", "functions[0].thread", "bad.json:"])
        self.refuse(".", *COMMAND[:-1], "absent.json", saying=["NATIVE_ABI", "absent.json"])
        self.refuse(".", "bind", "header", "absent.h", *COMMAND[3:], saying=["NATIVE_HEADER", "absent.h"])
        self.refuse(".", *COMMAND, "--", "--no-such-flag", saying=["NATIVE_HEADER", "--no-such-flag"])

    def test_a_byte_order_mark_and_crlf_change_nothing(self):
        self.box.write(".", {"geo.h": "\ufeff" + HEADER.replace("\n", "\r\n"), "native.abi.json": "\ufeff" + CONTRACT})
        self.assertEqual(report_of(self.box, ".", *COMMAND[1:])["findings"], [])

    def test_a_moved_toolchain_uses_its_own_freestanding_headers(self):
        moved = self.box.root / "moved here"
        for part in ("bin/august-pkg", "libexec/august/bind"):
            (moved / part).parent.mkdir(parents=True)
            shutil.copy(TOOLCHAIN / part, moved / part)
        for part in ("include", "lib/august/clang"):
            shutil.copytree(TOOLCHAIN / part, moved / part)
        names = ["stddef", "stdbool", "stdarg", "limits", "float"]
        self.write("#include", "".join(f"#include <{name}.h>\n" for name in names) + "#include")
        arguments = [*COMMAND[1:], "--target", MACOS]
        self.assertEqual(report_of(self.box, ".", *arguments, product=moved / "bin" / PRODUCT.name)["findings"], [])
        (moved / "lib/august/clang/include/stddef.h").unlink()
        report = report_of(self.box, ".", *arguments, product=moved / "bin" / PRODUCT.name)
        self.assertEqual(report["findings"][0]["details"], ["cause: 'stddef.h' file not found"])

    def test_an_array_does_not_pass_for_one_value(self):
        [finding] = self.check("double **, uint64_t *", "double **, uint64_t counts[2]")["findings"]
        self.assertEqual(finding["details"][0], "expected: uint64_t *")

    def test_a_parse_error_fails_although_every_function_matches(self):
        self.assertEqual(findings_of(self.check(SIZE, SIZE + "\nunknown_t other(void);")), [("parse", "")])

    def test_long_and_char_are_judged_for_each_target(self):
        [finding] = self.check("int64_t geo_size", "long geo_size", *EVERY_TARGET)["findings"]
        self.assertEqual(finding["targets"], [MACOS])
        [finding] = self.check("int64_t geo_size", "long long geo_size", *EVERY_TARGET)["findings"]
        self.assertEqual(finding["targets"], [X64, ARM64])
        found = {finding["details"][1]: finding["targets"]
                 for finding in self.check("uint8_t flag", "char flag", *EVERY_TARGET)["findings"]}
        self.assertEqual(found, {"found:    char (here signed, 8 bits)": [X64, MACOS],
                                 "found:    char (here unsigned, 8 bits)": [ARM64]})

    def test_the_targets_of_the_package_are_the_default(self):
        artifacts = [artifact_entry("https://example.invalid/a", b"a", {"lib/a": b"a"}, target) for target in TARGETS]
        self.box.write(".", {"aug-package.json": pretty(native_manifest("geo", CONTRACT, artifacts))})
        report = self.check("int64_t geo_size", "long geo_size")
        self.assertEqual((report["passed"], report["targets"]), (False, [X64, ARM64, MACOS]))

    def test_a_declaration_must_be_what_the_linker_will_call(self):
        cases = {
            "#define geo_size(flag) 1": "is a macro, so it has no symbol",
            "static inline int64_t geo_size(uint8_t flag) { return flag; }": "so it has no symbol",
            "inline int64_t geo_size(uint8_t flag) { return flag; }": "so it has no symbol",
            "#define geo_size geo_size_v2\n" + SIZE: "is a macro",
            SIZE + "\n#define geo_size other": "is also a macro",
            SIZE[:-1] + ' __asm__("other");': "is linked under the name `other`",
            "#pragma redefine_extname geo_size other\n" + SIZE: "is linked under the name `other`",
            "__attribute__((overloadable)) " + SIZE: "is linked under the name `_Z8geo_sizeh`",
            '__attribute__((visibility("hidden"))) ' + SIZE: "hidden visibility",
            "__attribute__((ms_abi)) " + SIZE: "calling convention `ms_abi`",
            "extern int64_t (*geo_size)(uint8_t);": "is a variable",
            "int64_t geo_size(uint8_t flag, ...);": "is variadic",
            "int64_t geo_size();": "has no prototype",
        }
        for declaration, words in cases.items():
            with self.subTest(declaration):
                [finding] = self.check(SIZE, declaration, "--target", X64)["findings"]
                self.assertEqual((finding["severity"], finding["subject"]), ("error", "geo_size"))
                self.assertIn(words, finding["message"])
                self.assertIn("wraps it", finding["help"])

    def test_resource_types(self):
        cases = [("struct grid grid;", "struct grid { int size; } grid;", "resource-type", "geo_release"),
                 ("geo_release(grid *)", "geo_release(const grid *)", "resource-type", "geo_release"),
                 ("void geo_release(grid *)", "typedef grid *p; void geo_release(p)", "resource-type", "geo_release"),
                 ("geo_row(grid *", "geo_row(void *", "signature", "geo_row"),
                 ("geo_row(grid *", "geo_row(const grid *", "signature", "geo_row"),
                 ("geo_row(grid *", "geo_row(struct grid *", "signature", "geo_row"),
                 (SIZE, SIZE + "int64_t geo_size(unsigned char);", "redeclared", "geo_size"),
                 ("geo_size", "geo_sise", "undeclared", "geo_size")]
        for old, new, rule, symbol in cases:
            with self.subTest(new):
                self.assertEqual(findings_of(self.check(old, new)), [(rule, symbol)])

    def test_an_earlier_declaration_with_no_prototype_is_shown_as_written(self):
        report = self.check("void geo_free(", "void geo_free(); void geo_free(")
        self.assertIn("first: void geo_free() at", json.dumps(report))

    def test_a_descriptors_text_never_becomes_a_declaration(self):
        self.write()
        for field, item in [("uses", '"files.write"'), ("changes", '"grid"\n')]:
            self.assertIn(item, CONTRACT)
            self.box.write(".", {"native.abi.json": CONTRACT.replace(item, '"a\\nextern C other()"')})
            self.refuse(".", *COMMAND, "--output", "out", saying=["NATIVE_ABI", f"functions[1].{field}"])

    def test_compatible_spellings_pass(self):
        for old, new in [(SIZE, SIZE + SIZE), ("uint8_t flag", "const unsigned char flag"),
                         ("struct grid grid", "void grid"), ("double **", "double **__restrict"),
                         (SIZE, SIZE + "\n#define geo_size geo_size"),
                         (SIZE, f"#ifdef __cplusplus\nnamespace geo {{ {SIZE} }}\n#else\n{SIZE}\n#endif")]:
            with self.subTest(new):
                self.assertEqual(self.check(old, new)["findings"], [])

    def test_enum_width_and_padding_show_both_values(self):
        record = ("#include <stdint.h>\nenum code { kFailed = -1 };\n"
                  "typedef struct { enum code code; uint32_t message_length; unsigned char message[512]; } "
                  "aug_native_error_v1;")
        self.assertTrue(self.check('#include "aug_native.h"', record)["passed"])
        [finding] = self.check('#include "aug_native.h"', record, "--", "-fshort-enums")["findings"]
        self.assertEqual(finding["details"], ["expected: int32_t, offset 0, size 4",
                                              "found:    enum code (here `int8_t`: signed, 8 bits), offset 0, size 1"])
        [finding] = self.check('#include "aug_native.h"', "#pragma pack(1)\n" + record)["findings"]
        self.assertEqual(finding["details"], ["expected: size 520, alignment 4", "found:    size 520, alignment 1"])

    def test_cxx_must_see_the_same_functions(self):
        cases = {f'#ifdef __cplusplus\n}}\n#endif\n{SIZE}\n#ifdef __cplusplus\nextern "C" {{\n#endif': "C linkage",
                 f"#ifndef __cplusplus\n{SIZE}\n#endif": "is not declared for a C++ compiler",
                 f"#ifdef __cplusplus\nint64_t geo_size(bool);\n#else\n{SIZE}\n#endif": "another type",
                 "int64_t geo_size(uint8_t class);": "does not compile as C++"}
        for declaration, words in cases.items():
            with self.subTest(words):
                report = self.check(SIZE, declaration)
                self.assertFalse(report["passed"])
                self.assertIn(words, report["findings"][0]["message"])

    def test_a_header_for_c_alone_passes_with_a_warning(self):
        plain = [line for line in HEADER.splitlines() if line.endswith((";", '.h"'))]
        report = self.check(HEADER, "\n".join(plain))
        self.assertEqual((report["passed"], findings_of(report)), (True, [("c-only", "")]))


if __name__ == "__main__":
    unittest.main()
