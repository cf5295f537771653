"""Makes packages in the second profile from a folder of hand-written C and August, and runs their own tests."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.bind.headers import report_of
from tests.compiler.backends import NATIVE
from tests.harness import packages
from tests.harness.packages import JsonObject
from tests.harness.sandbox import TOOLCHAIN, SandboxTest, remove

PROFILE = "august-pkg-abi-2"
ERROR = "api.Failure"
View = str | JsonObject


def view(kind: View, **more: object) -> JsonObject:
    return {**({"kind": kind} if isinstance(kind, str) else kind), **more}


def named(views: Mapping[str, View]) -> list[JsonObject]:
    return [{"name": name, **view(kind)} for name, kind in views.items()]


def optional(kind: View) -> JsonObject:
    return view(kind, optional=True)


def record(name: str, /, **fields: View) -> JsonObject:
    return view("record", record=f"api.{name}", fields=named(fields))


def direct(name: str, result: View, /, **inputs: View) -> JsonObject:
    """The function `NAME`, whose symbol is `t_NAME`."""
    params = named(inputs)
    changes = [param["name"] for param in params if param.get("ownership") == "borrow"]
    return packages.bound_function(name, f"t_{name}", view(result), params, changes=changes)


def status(name: str, result: View, /, **inputs: View) -> JsonObject:
    return {**direct(name, result, **inputs), "status": "i32", "error": ERROR}


def callback(name: str, result: View, /, **inputs: View) -> JsonObject:
    return {"module": "api", "name": name, "method": "call", "params": named(inputs), "result": view(result),
            "error": ERROR, "uses": []}


def descriptor(functions: Sequence[JsonObject], resources: Sequence[JsonObject] = (),
               callbacks: Sequence[JsonObject] = ()) -> str:
    return packages.pretty({"format": 1, "profile": PROFILE, "resources": list(resources), "callbacks": list(callbacks),
                            "functions": list(functions)})


class BindingTest(SandboxTest):
    target = packages.HOST

    def binding(self, folder: Path, abi: str, *flags: str) -> Path:
        """The folder has `adapter.c`, `api.aug` and any other modules. All that `api.aug` declares is exported."""
        self.box.output(".", "clang-19", f"--target={packages.TARGETS[self.target]['triple']}", "-fuse-ld=lld", "-shared", "-fPIC",
                        "-Wl,-soname=libt.so.1", f"-I{TOOLCHAIN / 'include'}", *flags, folder / "adapter.c", "-lm", "-o", "libt.so.1")
        artifact = self.box.serve_artifact("t", {"lib/libt.so.1": (self.box.root / "libt.so.1").read_bytes()}, self.target)
        manifest = packages.native_manifest("t", abi, [artifact])
        manifest["native"]["profile"] = PROFILE

        remove(self.box.root / "t")
        sources = {f"src/{file.name}": file.read_text() for file in folder.glob("*.aug")}
        names = re.findall(r"^(?:extern C resource|extern C|record|interface|error) (\w+)", sources["src/api.aug"], re.M)
        return self.box.write("t", {"aug-package.json": packages.pretty(manifest), "native.abi.json": abi, **sources,
                                    "src/export.aug": "".join(f"export {name} from api\n" for name in names)})

    def passes_everywhere(self, package: Path) -> None:
        """Its tests pass on each back end, with and without collector stress, and with every call watched."""
        for build in NATIVE:
            for stress in ("0", "1"):
                with self.subTest(flags=build.flags, stress=stress):
                    result = self.succeed(package, "test", *build.flags, env={"AUG_GC_STRESS": stress})
                    self.assertRegex(result.stdout, r"\b[1-9]\d* passed, 0 failed")

        report = report_of(self.box, package, "test")
        self.assertEqual(report["findings"], [])
