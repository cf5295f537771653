"""`extern C` declarations must agree with their package's descriptor."""

from tests.harness import packages
from tests.harness.sandbox import SandboxTest

GRID = {"kind": "resource", "resource": "api.Grid"}
DESCRIPTOR = packages.descriptor(
    [
        packages.bound_function("_open", "grid_open_v1", GRID, [{"name": "size", "kind": "i64"}], error="api.GridError"),
        packages.bound_function("_fill", "grid_fill_v1", {"kind": "void"},
                                [{"name": "grid", **GRID, "ownership": "borrow"}, {"name": "cells", "kind": "f64-list"}],
                                error="api.GridError", changes=["grid"]),
    ],
    [{"module": "api", "name": "Grid", "release": "grid_release_v1"}],
)
API = """\
extern C resource Grid
error GridError(int code, string message)
extern C _open(int size) returns own Grid unless GridError
extern C _fill(borrow Grid grid, List<float> cells) changes grid unless GridError
"""

# A change to the declarations, and what is then said.
MISMATCHES = [
    ("int size", "c_int size", "`_open` has `c_int size`, where the descriptor has `int size`"),
    ("int size", "int count", "`_open` has `int count`"),
    ("int size", "optional int size", "`_open` has `optional int size`"),
    ("int size", "int size = 1", "`_open` has `int size = 1`"),
    ("int size", "", "`_open` has 0 parameters, where the descriptor has 1"),
    ("borrow Grid", "own Grid", "where the descriptor has `borrow Grid grid`"),
    ("own Grid", "Grid", "the result `Grid`, where the descriptor has `own Grid`"),
    ("Grid unless GridError", "Grid", "nothing in `unless`, where the descriptor has `api.GridError`"),
    ("changes grid ", "", "nothing in `changes`, where the descriptor has `grid`"),
    ("changes grid", "changes grid uses C._open", "`C._open` in `uses`, where the descriptor has nothing"),
    ("_open(", "_open<T>(", "no type parameters or tags"),
    ("int code, string message", "string message, int code", "must have exactly `int code, string message`"),
    ("_open(", "_make(", "the descriptor lists `extern C _open(...)`, which `api.aug` does not declare"),
    ("extern C resource Grid", "record Grid()", "the descriptor lists `extern C resource Grid`"),
    ("extern C _open", "extern C value _open", "is in the descriptor, so it cannot be `value`"),
]

MISUSES = [
    ("f(Grid grid) { alias = grid }", "the variable `alias` is a native resource"),
    ("f(Grid grid) { return grid }", "the result of `f` is a native resource"),
    ("Holder(Grid grid) implements Error { }", "the field `grid` is a native resource"),
    ("f(Tuple<Grid, int> pair) { }", "`Tuple<Grid, int>` cannot hold what must be owned"),
    ("f(Grid grid) { [grid].length() }", "`List<Grid>` cannot hold what must be owned"),
    ("f(own Grid grid) { Shared(value=grid) }", "`Shared<Grid>` cannot hold what must be owned"),
    ("f(Grid grid) { keep(grid) }", "the owned parameter `grid` cannot take `grid`"),
    ("f(own Grid grid) { keep(grid); look(grid) }", "`grid` was moved"),
]


class Descriptors(SandboxTest):
    def package(self, name, api):
        library = self.box.compile_library("libgrid.so.1", "int grid;")
        artifact = self.box.serve_artifact(name, {"lib/libgrid.so.1": library})
        manifest = packages.pretty(packages.native_manifest(name, DESCRIPTOR, [artifact]))
        return self.box.write(name, {"aug-package.json": manifest, "native.abi.json": DESCRIPTOR, "src/api.aug": api,
                                     "src/export.aug": "export Grid from api\n"})

    def test_each_mismatch(self):
        package = self.package("grid", API)
        self.succeed(package, "check")
        for before, after, message in MISMATCHES:
            with self.subTest(after):
                self.box.write(package, {"src/api.aug": API.replace(before, after, 1)})
                self.refuse(package, "check", saying=["NATIVE_ABI", message])

    def test_a_resource_is_owned_or_on_loan(self):
        package = self.package("grid", API)
        uses = "import Grid from api\nlook(Grid grid) { }\nkeep(own Grid grid) returns own Grid { look(grid); return grid }\n"
        self.succeed(self.box.write(package, {"src/uses.aug": uses}), "check")
        for misuse, message in MISUSES:
            with self.subTest(misuse):
                self.box.write(package, {"src/uses.aug": uses + misuse + "\n"})
                self.refuse(package, "check", saying=[f"OWN: {message}"])

    def test_two_packages_cannot_claim_one_symbol(self):
        self.package("one", API)
        self.package("two", API)
        app = self.box.application("", {"one": "../one", "two": "../two"})
        self.refuse(app, "check", saying=["NATIVE_ABI", "one@0.1.0", "two@0.1.0", "grid_fill_v1"])
