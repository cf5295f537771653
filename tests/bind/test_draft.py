"""`bind draft`: annotated headers give final descriptors, guesses are listed, and nothing is skipped in silence."""

import json
import re
import unittest
from pathlib import Path

from tests.bind.headers import findings_of, header_for, report_of, with_c_linkage
from tests.harness.packages import bound_function
from tests.harness.sandbox import CHECKOUT, TOOLCHAIN, SandboxTest, published_samples

PRELUDE = """AUG_DEFAULTS(AUG_MODULE("api") AUG_ERROR("errors.Oops") AUG_FREED_BY(drop));
typedef struct grid grid;
AUG_RELEASES("Grid") void close_grid(grid *);
void drop(void *, uint64_t);
AUG_NAME("_text") int32_t text(AUG_TEXT void **out, uint64_t *length, aug_native_error_v1 *error);
"""


def annotated(descriptor):
    """A header that states every fact of the descriptor."""
    header = header_for(descriptor)
    for resource in descriptor["resources"]:
        types = header.functions[resource["release"]]
        types[0] = f'AUG_MODULE("{resource["module"]}") AUG_RELEASES("{resource["name"]}") {types[0]}'
    for function in descriptor["functions"]:
        types, result = header.functions[function["symbol"]], function["result"]
        notes = [f'AUG_MODULE("{function["module"]}") AUG_NAME("{function["name"]}")']
        notes += [f'AUG_USES("{operation}")' for operation in function["uses"]]
        notes += [f'AUG_ERROR("{function["error"]}")'] if "error" in function else []
        notes += [f'AUG_FREED_BY({result["release"]})'] if "release" in result else []
        notes += ["AUG_WORKER_SAFE"] if function.get("workerSafe") else []
        types[0] = " ".join([*notes, types[0]])
        index = 1
        for view in [*function["params"], result]:
            notes = {"utf8": ["AUG_TEXT"], "bytes": ["AUG_BYTES"]}.get(view["kind"], [])
            notes += [f"AUG_{bound.upper()}({view[bound]})" for bound in ("minimum", "maximum") if bound in view]
            notes += [f'AUG_LABEL("{view["name"]}")'] if "name" in view else []
            notes += ["AUG_" + view["ownership"].upper()] if "ownership" in view else []
            if view.get("ownership") == "borrow" and view["name"] not in function["changes"]:
                notes.append("AUG_UNCHANGED")
            if notes:
                types[index] = " ".join([*notes, types[index]])
            index += {"utf8": 2, "bytes": 2, "f64-list": 2, "utf8-list": 3}.get(view["kind"], 1)
    return re.sub(r"typedef struct \{.*", "", header.text())


class DraftTest(SandboxTest):
    def draft(self, text, *more):
        self.box.write(".", {"api.h": '#include "aug_annotations.h"\n' + text})
        return report_of(self.box, ".", "draft", "api.h", *more)

    def test_the_adapters_descriptors_come_from_their_headers(self):
        for folder in (CHECKOUT / "tests/gate/frozen/zlib", CHECKOUT / "adapters/torch"):
            with self.subTest(folder.name):
                result = self.succeed(".", "bind", "draft", folder / "native/adapter.h", "--strict")
                self.assertEqual(result.stdout, (folder / "native.abi.json").read_text())

    def test_annotations_can_say_all_that_published_descriptors_do(self):
        for file in sorted(published_samples().glob("*/native.abi.json")):
            with self.subTest(file.parent.name):
                descriptor = json.loads(file.read_text())
                for function in descriptor["functions"]:
                    if function.get("workerSafe") is False:
                        del function["workerSafe"]
                report = self.draft(annotated(descriptor), "--strict")
                self.assertEqual(report["findings"], [])
                self.assertEqual(report["descriptor"], descriptor)

    def test_the_manual_s_header_gives_the_manual_s_descriptor(self):
        manual = (CHECKOUT / "docs/abi.md").read_text()
        (header,) = re.findall(r"```c\n(#include \"aug_annotations.h.*?)```", manual, re.DOTALL)
        (descriptor,) = re.findall(r"```json\n(\{.*?)```", manual, re.DOTALL)
        self.assertEqual(self.draft(header, "--strict")["descriptor"], json.loads(descriptor))

    def test_annotations_compile_to_nothing(self):
        self.box.write(".", {"api.h": '#include "aug_annotations.h"\n' + with_c_linkage(PRELUDE)})
        for compiler in (["gcc", "-std=c11", "-xc"], ["clang-19", "-std=c++11", "-xc++"]):
            command = [*compiler, f"-I{TOOLCHAIN / 'include'}", "api.h"]
            self.box.output(".", *command, "-fsyntax-only", "-Wall", "-Wextra", "-Werror", "-pedantic")
            self.assertNotIn("annotate", self.box.output(".", *command, "-E", "-P"))

    def test_void_handles_shared_symbols_and_result_bounds(self):
        report = self.draft(PRELUDE + """AUG_RELEASES("Pen") void close_pen(void *);
            AUG_NAME("_open") int32_t pen(AUG_RESOURCE("Pen") void **pen, aug_native_error_v1 *error);
            AUG_NAME("_a") AUG_NAME("_b") AUG_RANGE(-1, 1 << 4) int32_t ink(AUG_RESOURCE("Pen") AUG_CONSUME void *pen);
            AUG_SKIP void helper(float);""", "--strict")
        pen = {"kind": "resource", "resource": "api.Pen"}
        self.assertEqual(report["descriptor"]["functions"][1:], [
            bound_function("_open", "pen", pen, error="errors.Oops"),
            *(bound_function(name, "ink", {"kind": "i32", "minimum": -1, "maximum": 16},
                             [{"name": "pen", **pen, "ownership": "consume"}]) for name in ("_a", "_b"))])

    def test_a_plain_header_gives_a_draft_that_passes_the_check_with_its_guesses_listed(self):
        text = with_c_linkage("""typedef struct geo_grid geo_grid;
            void geo_close(geo_grid *);
            void geo_free(void *);
            int32_t geo_name(geo_grid *grid, const void *, uint64_t, void **, uint64_t *, aug_native_error_v1 *);""")
        report = self.draft(text, "--output", "out")
        self.assertEqual({finding["message"].split("guessed that ")[1] for finding in report["findings"]}, {
            "it releases a resource `GeoGrid`", "its module is `bindings`", "the result is bytes, not text",
            "`geo_free` releases its result", "it fails with `errors.NativeError`", "it borrows `grid`",
            "parameter 2 is called `input2`", "`input2` is bytes, not text", "its August name is its C name"})
        self.assertEqual((self.box.root / "out/src/bindings.aug").read_text(), report["declarations"]["bindings"])
        self.succeed(".", "bind", "header", "api.h", "--contract", "out/native.abi.json")
        self.assertFalse(self.draft(text, "--strict", "--output", "strict")["passed"])
        self.assertFalse((self.box.root / "strict").exists())

    def test_what_is_outside_the_profile_is_refused_by_name(self):
        cases = {"void a(void (*f)(void));": "callback", "struct p { int x; }; void b(struct p p);": "struct by value",
                 "void c(int32_t n, ...);": "variadic", "void d(unsigned n);": "unsigned", "#define e(x) x": "macro",
                 "static inline void f(void) {}": "no symbol", "void g(const char *s);": "C string",
                 "extern int h;": "variable", "void i(_Bool b);": "_Bool", "grid *j(void);": "out-parameter"}
        findings = {finding["subject"]: finding for finding in self.draft(PRELUDE + "\n".join(cases))["findings"]}
        self.assertEqual(sorted(findings), list("abcdefghij"))
        for name, words in zip("abcdefghij", cases.values()):
            self.assertIn(words, findings[name]["details"][0])

    def test_what_only_looks_like_a_scalar_is_left_out(self):
        status = "aug_native_error_v1 *e"
        cases = {
            f"int32_t a(double out[3], {status});": "array", f"int32_t b(int64_t out[], {status});": "array",
            f"typedef double triple[3]; int32_t c(triple out, {status});": "array",
            "void d(const double xs[3], uint64_t n);": "array", "void e(unsigned char alpha);": "one byte",
            "typedef enum __attribute__((packed)) { RED, GREEN, BLUE } hue; hue f(void);": "one byte",
            f"int32_t g(hue *out, {status});": "one byte", "typedef uint8_t level; void h(level l);": "one byte",
            "typedef struct pen *pen_t; void i(pen_t p);": "typedef"}
        kept = f"typedef uint8_t my_bool; int32_t j(my_bool on, const double xs[], uint64_t n, double out[1], {status});"
        report = self.draft(PRELUDE + "\n".join([*cases, kept]))
        left_out = {finding["subject"]: finding for finding in report["findings"] if finding["rule"] == "outside-profile"}
        self.assertEqual(sorted(left_out), list("abcdefghi"))
        for name, words in zip("abcdefghi", cases.values()):
            self.assertIn(words, left_out[name]["details"][0])
        self.assertEqual([view["kind"] for view in report["descriptor"]["functions"][-1]["params"]], ["bool", "f64-list"])

    def test_a_header_that_only_wraps_an_installed_one_gives_that_one(self):
        self.box.write("installed", {"geo.h": "#include <stdlib.h>\n#include <geo/more.h>\ndouble area(double side);\n",
                                     "geo/more.h": "double volume(double side);\n"})
        for text, expected in (("", ["volume", "area"]), ("double own(void);", ["own"])):
            report = self.draft("#include <math.h>\n#include <geo.h>\n" + text, "--", "-isystem", "installed")
            self.assertEqual([function["symbol"] for function in report["descriptor"]["functions"]], expected)

    def test_the_dialect_can_be_chosen(self):
        text = "typeof(1.0) area(double side);"
        self.assertFalse(self.draft(text)["passed"])
        self.assertEqual(len(self.draft(text, "--", "-std=gnu11")["descriptor"]["functions"]), 1)

    def test_every_function_of_raw_headers_is_drafted_or_explained(self):
        for header in (Path("/usr/include/zlib.h"), Path("/usr/include/sqlite3.h")):
            with self.subTest(header.name):
                # GCC lists the prototypes, independently of Clang.
                self.box.output(".", "gcc", "-std=c11", "-fsyntax-only", "-xc", header, "-aux-info", "listed")
                listed = (self.box.root / "listed").read_text()
                declared = set(re.findall(rf"{header}:\d+:NC \*/ extern [^(]*?(\w+) \(", listed))
                self.assertGreater(len(declared), 70)
                report = report_of(self.box, ".", "draft", header)
                drafted = {function["symbol"] for function in report["descriptor"]["functions"]}
                drafted |= {resource["release"] for resource in report["descriptor"]["resources"]}
                explained = {finding["subject"] for finding in report["findings"]
                             if finding["rule"] == "outside-profile" and finding["details"]}
                self.assertEqual(declared - drafted - explained, set())
                self.assertEqual(drafted & explained, set())

    def test_a_faulty_annotation_is_an_error(self):
        cases = {
            "void f(AUG_TEXT int64_t n);": "AUG_TEXT does not apply",
            "void f(AUG_TEXT AUG_BYTES const void *p, uint64_t n);": "contradicts",
            "void f(AUG_TEXT const void *p, AUG_MINIMUM(1) uint64_t n);": "AUG_MINIMUM does not apply",
            "void f(AUG_RANGE(2, 1) int64_t n);": "above the maximum",
            "void f(AUG_MAXIMUM(INT64_MAX) int64_t n);": "2^53",
            "void f(AUG_MAXIMUM(UINT64_MAX) int64_t n);": "2^53",
            "void f(AUG_CONSUME const grid *g);": "pointer to const",
            'AUG_MODULE("../x") void f(void);': "must be a module",
            'AUG_RELEASES("Pen") int f(grid *g);': "needs the shape",
            "AUG_FREED_BY(none) int32_t f(AUG_TEXT void **p, uint64_t *n, aug_native_error_v1 *e);": "`none`",
            'AUG_NAME("_text") void f(void);': "repeats `api._text`",
        }
        for declaration, words in cases.items():
            with self.subTest(declaration):
                report = self.draft(PRELUDE + 'AUG_NAME("_f") ' + declaration)
                self.assertFalse(report["passed"])
                self.assertEqual(findings_of(report)[0][0], "annotation")
                self.assertIn(words, json.dumps(report["findings"]))


if __name__ == "__main__":
    unittest.main()
