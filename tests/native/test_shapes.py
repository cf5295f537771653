"""The shapes that the second profile adds, apart from callbacks. The cases are the August tests in shapes/."""

import json
import re
from pathlib import Path

from tests.bind.headers import findings_of, report_of
from tests.native.second_profile import BindingTest, descriptor, direct, optional, record, status, view

SHAPES = Path(__file__).parent / "shapes"
CELL = view("resource", resource="api.Cell", optional=True)
FLOOR = record("Floor", width=view("i32", minimum=-9, maximum=9), depth="f64")
PARCEL = record("Parcel", data=view("bytes", release="t_free"), floor=FLOOR,
                label=optional(view("utf8", release="t_free")), weight=optional("f64"), fragile="bool")
WEIGHTS = record("Weights", **dict(zip("aibjckdlem", ["f64", "i64"] * 5)))
MORE_WEIGHTS = record("MoreWeights", **dict(zip("fngohpxqy", ["f64", "i64"] * 5)), r="i32")
ABI = descriptor([
    direct("live", "i64"),
    status("describe", "utf8", count=optional(view("i64", maximum=9)), ratio=optional("f64"), flag=optional("bool"),
           name=optional("utf8"), tags=optional("utf8-list")),
    direct("weigh", "f64", first=WEIGHTS, second=MORE_WEIGHTS),
    status("half", optional("i64"), value="i64"),
    status("rest", optional("utf8"), text="utf8"),
    status("reversed", view("i64-list", release="t_free_ints"), items="i64-list"),
    direct("scale", "void", reals=view("f64-list", ownership="borrow"),
           wholes=optional(view("i64-list", ownership="borrow")), by="i64"),
    status("letters", view("utf8-list", release="t_free_texts"), data="bytes"),
    status("parcel", optional(PARCEL), how="i64"),
    status("area", "f64", floor=FLOOR, other=optional(FLOOR)),
    status("open", CELL, value="i64"),
    direct("peek", "i64", cell=view(CELL, ownership="read")),
    direct("finish", "void", cell=view(CELL, ownership="consume")),
    {**direct("unchecked", "i64", status="i64"), "status": "i32"},
], [{"module": "api", "name": "Cell", "release": "t_close"}])

# A change to api.aug, and what is then said.
MISMATCHES = [
    ("optional int count", "int count", "where the descriptor has `optional int count`"),
    ("returns optional int", "returns int", "where the descriptor has `optional int`"),
    ("borrow List<float> reals", "List<float> reals", "where the descriptor has `borrow List<float> reals`"),
    ("List<int> items", "List<float> items", "where the descriptor has `List<int> items`"),
    ("own optional Cell unless", "own Cell unless", "where the descriptor has `own optional Cell`"),
    ("c_int width, float depth", "float depth, c_int width", "`Floor` has `float depth`, where the descriptor has `c_int width`"),
    ("optional float weight", "float weight", "`Parcel` has `float weight`"),
    (", bool fragile", "", "`Parcel` has 4 fields, where the descriptor has 5"),
    ("float depth)\n", "float depth):\n    initialize:\n        pass\n", "no type parameters, tags or `initialize`"),
    ("area(Floor floor", "area(Parcel floor", "where the descriptor has `Floor floor`"),
]


class Shapes(BindingTest):
    def test_each_shape(self):
        self.passes_everywhere(self.binding(SHAPES, ABI))

    def test_a_failure_with_no_error_class_gives_its_message(self):
        self.binding(SHAPES, ABI)
        app = self.box.write("app", {"main.yaml": "packages:\n  t: ../t\n",
                                     "main.aug": "import unchecked from t\nunsafe { unchecked(status=3) }\n"})
        self.refuse(app, "run", saying=["Uncaught NativeContractError", "`t_unchecked` failed: not now"])

    def test_the_error_message_is_not_zeroed(self):
        self.binding(SHAPES, ABI)
        app = self.box.write("app", {"main.yaml": "packages:\n  t: ../t\n",
                                     "main.aug": "import unchecked from t\nunsafe { unchecked(status=0) }\n"})
        self.succeed(app, "build", "--emit", "ir", "--out", "./app.ir")
        self.assertEqual(re.findall(r"(\w*Scratch) #520", (app / "app.ir").read_text()), ["RawScratch"])

    def test_declarations_must_agree_with_the_descriptor(self):
        package = self.binding(SHAPES, ABI)
        (package / "src/cases.aug").unlink()
        for before, after, message in MISMATCHES:
            with self.subTest(after):
                self.box.write(package, {"src/api.aug": (SHAPES / "api.aug").read_text().replace(before, after, 1)})
                self.refuse(package, "check", saying=["NATIVE_ABI", message])

    def test_the_header_check_knows_each_shape_and_writes_its_declarations(self):
        source = (SHAPES / "adapter.c").read_text()
        package = self.binding(SHAPES, ABI)
        self.box.write(package, {"adapter.h": source})
        self.succeed(package, "bind", "header", "adapter.h", "--contract", "native.abi.json", "--output", "../out")

        self.assertEqual(json.loads((self.box.root / "out/header-check.json").read_text())["profile"], "august-pkg-abi-2")
        written = (self.box.root / "out/src/api.aug").read_text()
        self.box.write(package, {"src/api.aug": written + "error Failure(int code, string message)\n"})
        self.succeed(package, "test")

        for right, wrong, symbol in [("double* reals", "const double* reals", "t_scale"),
                                     ("uint8_t* is_whole, ", "int32_t* is_whole, ", "t_half"),
                                     ("int32_t* width, double* depth", "double* depth, int32_t* width", "t_parcel")]:
            with self.subTest(wrong):
                self.box.write(package, {"adapter.h": source.replace(right, wrong).replace("reals[i] *= (double)by", "")})
                report = report_of(self.box, package, "header", "adapter.h", "--contract", "native.abi.json")
                self.assertIn(("signature", symbol), findings_of(report))
