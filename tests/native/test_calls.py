"""What a native call does, for every kind and both shapes, on each back end and under collector stress."""

import re
from pathlib import Path

from tests.compiler.backends import RunTest
from tests.harness import packages

HERE = Path(__file__).parent
CELL = {"kind": "resource", "resource": "api.Cell"}


def view(kind, **more):
    return {"kind": kind, **more}


def direct(name, result, /, symbol=None, **inputs):
    params = [{"name": label, **(view(kind) if isinstance(kind, str) else kind)} for label, kind in inputs.items()]
    changed = [param["name"] for param in params if param.get("ownership") == "borrow"]
    return packages.bound_function(name, f"k_{symbol or name}", view(result) if isinstance(result, str) else result, params,
                                   changes=changed)


def status(name, result, /, **inputs):
    return {**direct(name, result, **inputs), "status": "i32", "error": "api.KindError"}


BYTES = view("bytes", release="k_free")
ABI = packages.descriptor([
    direct("live", "i64"), direct("calls", "i64"), direct("mix", "f64", wide="i64", narrow="i32", real="f64", flag="bool"),
    direct("negate", "i32", value=view("i32", minimum=-5)), direct("flag", "bool", value="i64"),
    status("wide", view("i64", maximum=10), value=view("i64", minimum=-3, maximum=6)), status("narrow", "i32", value="i64"),
    status("half", "f64", value="f64"), status("truth", "bool", value="i64"),
    status("toBytes", BYTES, symbol="echo", data="utf8"), status("toText", view("utf8", release="k_free"), symbol="echo", data="bytes"),
    status("claim", BYTES, length="i64"),
    status("extend", view("f64-list", release="k_free_floats", releaseLength=True), floats="f64-list"),
    direct("initials", "i64", texts="utf8-list"), status("fail", BYTES, code="i64", message="bytes"),
    status("open", CELL, value="i64"), direct("read", "i64", cell={**CELL, "ownership": "read"}),
    direct("write", "void", cell={**CELL, "ownership": "borrow"}, value="i64"),
    status("finish", "void", cell={**CELL, "ownership": "consume"}, status=view("i64", minimum=0)),
], [{"module": "api", "name": "Cell", "release": "k_close"}])
BROKEN = "<NativeContractError>"
HALF_CHARACTER = '"é".bytes().slice(start=0, end=1)'


class Calls(RunTest):
    def setUp(self):
        super().setUp()
        library = self.box.compile_library("libkinds.so.1", (HERE / "kinds.c").read_text())
        artifact = self.box.serve_artifact("kinds", {"lib/libkinds.so.1": library})
        source = (HERE / "kinds.aug").read_text()
        names = ["KindError", *re.findall(r"extern C (?:resource )?(\w+)", source)]
        self.box.write("kinds", {
            "aug-package.json": packages.pretty(packages.native_manifest("kinds", ABI, [artifact])), "native.abi.json": ABI,
            "src/api.aug": source, "src/export.aug": "".join(f"export {name} from api\n" for name in names)})

    def project(self, main):
        return {"main.yaml": "packages:\n  kinds: ../kinds\n", "main.aug": "import everything from kinds\n" + main}

    def expect(self, *rows):
        """Each row is statements and what they print, or the error that ends them. Nothing may stay unreleased."""
        main = "".join(f"""unsafe {{
            try {{ {code} }} catch KindError e {{ print(value=$"error {{e.code}}") }} catch Error e {{ print(value=e) }}
            print(value=live())
        }}\n""" for code, _ in rows)
        self.run_everywhere(self.project(main), ("".join(f"{output}\n0\n" for _, output in rows), "", 0), traces=False)

    def expect_values(self, *rows):
        self.expect(*((f"print(value={code})", output) for code, output in rows))

    def test_scalars(self):
        self.expect_values(
            ("mix(flag=true, real=0.5, narrow=c_int(value=-2), wide=10)", "108.5"), ("negate(value=c_int(value=7))", "-7"),
            ("flag(value=1)", "true"), ("flag(value=256)", "false"), ("wide(value=-3)", "-6"), ("wide(value=5)", "10"),
            ("narrow(value=4294967295)", "-1"), ("half(value=3)", "1.5"), ("truth(value=1)", "true"))

    def test_bounds_are_checked_before_the_call_and_on_its_result(self):
        self.expect_values(
            ("wide(value=-4)", "error -1"), ("wide(value=7)", "error -1"), ("negate(value=c_int(value=-6))", BROKEN),
            ("calls()", "0"), ("wide(value=6)", BROKEN), ("calls()", "1"))

    def test_buffers_are_copied_and_released(self):
        self.expect_values(
            ('toBytes(data="né").hex()', "6ec3a9"), ('toText(data="né".bytes())', "né"), ('toBytes(data="").length()', "0"),
            ("extend(floats=[1, 2.5])[1]", "2.5"), ("extend(floats=[]).length()", "1"),
            ('initials(texts=["1x", "", "3"])', "103"), ("initials(texts=[])", "0"))

    def test_a_result_that_breaks_the_contract_is_refused_and_released(self):
        self.expect_values(
            ("flag(value=2)", BROKEN), ("truth(value=2)", BROKEN), (f"toText(data={HALF_CHARACTER})", BROKEN),
            ("claim(length=1)", BROKEN), ("claim(length=-1)", BROKEN), ("read(cell=open(value=0))", BROKEN))

    def test_a_failure_carries_its_record(self):
        def failing(arguments, shown):
            return f"try {{ fail({arguments}) }} catch KindError failure {{ print(value={shown}) }}"

        self.expect(
            (failing('code=4, message="né".bytes()', '$"{failure.code} {failure.message}"'), "4 né"),
            (failing('code=0, message="".bytes()', '$"{failure.code} {failure.message.length() > 0}"'), "9 true"),
            (failing(f'code=1, message="{"x" * 600}".bytes()', "failure.message.length()"), "512"),
            (failing(f'code=1, message="{"x" * 511}é".bytes()', "failure.message"), "x" * 511),
            (failing(f'code=1, message="{"x" * 509}😀".bytes()', "failure.message"), "x" * 509),
            (failing('code=1, message="éab".bytes().slice(start=1, end=4)', "failure.message"), "\ufffdab"))

    def test_a_rejected_argument_is_named(self):
        self.expect(
            ("try { wide(value=7) } catch KindError failure { print(value=failure.message) }", "`value` must be from -3 to 6"),
            ("try { finish(cell=open(value=1), status=-1) } catch KindError failure { print(value=failure.message) }",
             "`status` must be at least 0"))

    def test_a_resource_is_released_once_on_every_path(self):
        cell = "own Cell cell = open(value=1); "
        self.expect(
            (cell + "write(cell, value=8); print(value=read(cell) + live())", "9"), ("open(value=1); print(value=live())", "0"),
            ("print(value=read(cell=open(value=3)) + live())", "4"), ("open(value=-1)", "error 1"),
            (cell + "finish(cell, status=0); print(value=live())", "0"), (cell + "finish(cell, status=2)", "error 2"),
            (cell + "finish(cell, status=-1)", "error -1"), (cell + "finish(cell, status=[1][1])", "<IndexError>"),
            (cell + "print(value=cell)", "<package/kinds@0.1.0/api.aug:Cell>"))

    def test_an_uncaught_violation_names_its_symbol(self):
        folder = self.box.write("app", self.project("unsafe { flag(value=2) }\n"))
        lines = self.refuse(folder, "run", saying=["Uncaught NativeContractError\n", "main.aug:2"]).stderr.splitlines()
        self.assertIn("k_flag", lines[lines.index("Uncaught NativeContractError") + 1])


class PlainExterns(RunTest):
    def test_a_variadic_function_is_declared_as_each_target_needs(self):
        libc = ("extern C printf(string format, float value) returns c_int\nextern C sqrt(float value) returns float\n"
                "extern C unknown(string format, float value)\n"
                'use(float value):\n    unsafe:\n        printf(format="", value=sqrt(value))\n        unknown(format="", value)\n')
        folder = self.box.write("app", {"main.aug": "import use from libc\nuse(value=2.0)\n", "libc.aug": libc})
        for target in packages.TARGETS.values():
            with self.subTest(target["triple"]):
                self.succeed(folder, "build", "--emit", "llvm", "--target", target["triple"], "--out", "./app.ll")
                declared = re.findall(r"^declare \w+ @((?:printf|sqrt|unknown)\(.*\))", (folder / "app.ll").read_text(), re.M)
                self.assertEqual(sorted(declared), ["printf(ptr, ...)", "sqrt(double)", "unknown(ptr, double, ...)"])
