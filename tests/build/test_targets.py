"""Building for other platforms: Linux is run under emulation, and macOS is only inspected."""

import re

from tests.build.fixtures import LLVM, OTHER_LINUX, BuildTest, cross_library, printing_application, publish_payload
from tests.harness import packages
from tests.harness.sandbox import TOOLCHAIN

MACOS = "aarch64-apple-darwin"


class TargetTest(BuildTest):
    def application(self, target, name):
        library = cross_library(self.box, name, packages.constant_adapter("deep", 42), target)
        request = publish_payload(self.box, "deep", {f"lib/{name}": library}, target)
        return printing_application(self.box, {"deep": request})

    def test_the_other_linux_runs_under_emulation(self):
        triple = packages.TARGETS[OTHER_LINUX]["triple"]
        machine = triple.split("-")[0]
        emulator = [f"qemu-{machine}", "-L", f"/usr/{machine}-linux-gnu"]
        app = self.application(OTHER_LINUX, "libdeep.so.1")
        output = self.build(app, "--target", triple)
        self.assertEqual(output, app / ".aug-build" / triple / "app")
        self.assertEqual(self.box.output(".", *emulator, output), "42\n")
        self.succeed(app, "bundle", "--target", triple, "--out", "../bundle", "--frozen", "--offline", env={"PATH": ""})
        self.assertEqual(self.box.output(".", *emulator, self.box.root / "bundle/app"), "42\n")

    def test_a_macos_executable_is_well_formed(self):
        app = self.application("macos-arm64", "libdeep.1.dylib")
        output = self.build(app, "--target", MACOS)
        commands = self.box.output(".", LLVM / "llvm-objdump", "--macho", "--private-headers", output)
        for expected in ("path @executable_path/lib", "name @rpath/libdeep.1.dylib", "name /usr/lib/libSystem.B.dylib",
                         "LC_CODE_SIGNATURE", "LC_MAIN", "minos 14.0", "sectname .august.tag"):
            self.assertIn(expected, commands)
        self.assertTrue((output.parent / "lib/libdeep.1.dylib").is_file())
        bundled = self.succeed(app, "bundle", "--target", MACOS, "--out", "../bundle", "--json")
        self.assertIn('"minimumOS": "14.0"', bundled.stdout)

    def test_the_macos_interface_has_all_that_the_runtime_calls(self):
        folder = TOOLCHAIN / "lib/august" / MACOS

        def symbols(*words):
            return set(re.findall(r"^\w+$", self.box.output(folder, LLVM / "llvm-nm", "-j", *words), re.M))

        needed = symbols("--undefined-only", "libaugust_runtime.a") - symbols("--defined-only", "libaugust_runtime.a")
        self.assertIn("_malloc", needed)
        self.assertEqual(needed - symbols("system/libSystem.tbd"), {"_AugMain"})

    def test_the_macos_interface_has_what_the_optimiser_calls_instead(self):
        app = self.box.write("app", {"main.aug": "import mix from api\nprint(value=mix(x=0.5))\nn = 0.0\n"
                                                 "while n < 5000.0:\n    n = n + 1.0\n    print(value=mix(x=n))\n",
                                     "api.aug": """extern C pow(float x, float y) returns float
extern C sin(float x) returns float
extern C cos(float x) returns float
mix(float x) returns float:
    unsafe:
        return pow(x=10.0, y=x) + pow(x=2.0, y=x) + sin(x) * cos(x)
"""})
        output = self.build(app, "--target", MACOS, "--release")
        self.assertIn("___exp10", self.box.output(".", LLVM / "llvm-nm", "--undefined-only", output))

    def test_a_macos_executable_gets_a_dsym_where_dsymutil_is_installed(self):
        app = self.box.application("print(value=1)\n")
        self.succeed(app, "build", "--target", MACOS, "--out", "../with/app", env={"PATH": str(LLVM)})
        self.succeed(app, "build", "--target", MACOS, "--out", "../without/app", env={"PATH": "/nowhere"})
        self.assertFalse((self.box.root / "without/app.dSYM").exists())
        dump = LLVM / "llvm-dwarfdump"
        self.assertIn("No errors", self.box.output("with", dump, "--verify", "app.dSYM"))
        self.assertIn("main.aug", self.box.output("with", dump, "--debug-line", "app.dSYM"))
        uuids = re.findall(r"UUID: (\S+)", self.box.output("with", dump, "--uuid", "app", "app.dSYM"))
        self.assertEqual(uuids, [uuids[0]] * 2)

    def test_mach_o_tags_are_read_and_cuts_refused(self):
        app = self.box.application("print(value=1)\n")
        for role in ("obj", "lib", "exe"):
            with self.subTest(role):
                output = self.build(app, "--target", MACOS, "--emit", role, "--release", "--strip")
                tag = self.tag(output)
                self.assertEqual((tag["format"], tag["role"], tag["target"]), ("Mach-O", role, MACOS))
                whole = output.read_bytes()
                start = whole.index(b"AUGUST\r\n")
                for length in (0, 4, 31, 32, 33, start - 1, start, start + 1, start + 207, start + 208, len(whole) - 1):
                    output.write_bytes(whole[:length])
                    self.refuse(".", "inspect", output, saying=["ARTIFACT"])

    def test_windows_and_musl_are_refused_before_any_download(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        for triple in ("x86_64-pc-windows-msvc", "x86_64-unknown-linux-musl", "z80"):
            for command in (["build"], ["bundle", "--out", "bundle"]):
                self.refuse(app, *command, "--target", triple, saying=["NATIVE_TARGET", triple, packages.HOST_TRIPLE])
        self.assertEqual(sorted(file.name for file in app.iterdir()), ["main.aug", "main.yaml"])
        self.assertFalse(self.box.cache.exists())
