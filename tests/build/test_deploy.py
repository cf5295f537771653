"""Linking packages' libraries, and what is put beside the program."""

import subprocess

from tests.build.fixtures import OTHER_LINUX, BuildTest, cross_library, printing_application, publish_payload
from tests.harness import packages
from tests.harness.sandbox import remove, snapshot


class DeployTest(BuildTest):
    def over_helper(self, name, value):
        """A package whose library returns what its own `libhelper.so.1` does."""
        helper = self.box.compile_library("libhelper.so.1", f"long helper(void) {{ return {value}; }}")
        source = f"long helper(void); long {name}_value_v1(void) {{ return helper(); }}"
        library = self.box.compile_library(f"lib{name}.so.1", source, "-l:libhelper.so.1")
        return publish_payload(self.box, name, {f"lib/lib{name}.so.1": library, "lib/libhelper.so.1": helper})

    def static(self, name, more=""):
        archive = self.box.compile_library(f"lib{name}.a", packages.constant_adapter(name, 7) + more)
        return publish_payload(self.box, name, {f"lib/lib{name}.a": archive})

    def test_a_moved_program_finds_what_its_libraries_need_despite_their_search_paths(self):
        helper = self.box.compile_library("libhelper.so.1", "long helper(void) { return 5; }")
        self.box.write("objects", {"stale.c": "long helper(void); long deep_value_v1(void) { return helper(); }"})
        self.box.output("objects", "gcc", "-shared", "-fPIC", "stale.c", "-L.", "-l:libhelper.so.1", "-o", "libdeep.so",
                        "-Wl,--enable-new-dtags,-rpath=/nowhere,-soname=libdeep.so")
        library = (self.box.root / "objects/libdeep.so").read_bytes()
        request = publish_payload(self.box, "deep", {"lib/libdeep.so": library, "lib/libhelper.so.1": helper})
        app = printing_application(self.box, {"deep": request}, "it's an \"app\", too")
        self.build(app, "--out", "../out/deep")
        self.build(app, "--out", "../out/deep.so", "--emit", "lib")
        moved = (self.box.root / "out").rename(self.box.root / "moved, with spaces")
        for folder in (app, self.box.cache, self.box.root / "objects"):
            remove(folder)
        self.assertEqual(self.box.output(".", moved / "deep"), "5\n")
        self.assertEqual(self.succeed(".", "run", moved / "deep.so").stdout, "5\n")

    def test_a_library_without_a_soname_serves_only_executables(self):
        self.box.write("objects", {"plain.c": packages.constant_adapter("deep", 4)})
        self.box.output("objects", "gcc", "-shared", "-fPIC", "plain.c", "-o", "plain.so")
        request = publish_payload(self.box, "deep", {"lib/plain.so": (self.box.root / "objects/plain.so").read_bytes()})
        app = printing_application(self.box, {"deep": request})
        self.assertEqual(self.succeed(app, "run").stdout, "4\n")
        self.refuse(app, "build", "--emit", "lib", saying=["NATIVE_ABI", "no soname"])

    def test_identical_libraries_are_shared(self):
        app = printing_application(self.box, {name: self.over_helper(name, 3) for name in ("left", "right")})
        self.assertEqual(self.succeed(app, "run").stdout, "3\n3\n")

    def test_different_libraries_of_one_name_are_refused(self):
        requests = {"left": self.over_helper("left", 1), "right": self.over_helper("right", 2)}
        app = printing_application(self.box, requests)
        self.refuse(app, "build", saying=["NATIVE_CONFLICT", "left@0.1.0", "right@0.1.0", "libhelper.so.1"])

    def test_a_need_that_the_package_does_not_ship_is_refused(self):
        source = packages.constant_adapter("deep", 1)
        library = self.box.compile_library("libdeep.so", source, "-Wl,--no-as-needed", "-lz")
        app = printing_application(self.box, {"deep": publish_payload(self.box, "deep", {"lib/libdeep.so": library})})
        self.refuse(app, "build", saying=["NATIVE_ABI", "`deep@0.1.0`", "needs `libz.so.1`"])

    def over_runtime(self, name, *versions, padding=0):
        """A package that calls the last version of its own `libstdc++.so.6`, and so returns that number."""
        script = "".join(f"GLIBCXX_{version} {{ since_{version}; }};" for version in versions)
        self.box.write("objects", {"versions": script})
        source = "".join(f"long since_{version}(void) {{ return {version}; }}" for version in versions)
        runtime = self.box.compile_library("libstdc++.so.6", source, "-Wl,--version-script=versions")
        source = f"long since_{versions[-1]}(void); long {name}_value_v1(void) {{ return since_{versions[-1]}(); }}"
        library = self.box.compile_library(f"lib{name}.so.1", source, "-l:libstdc++.so.6")
        runtime += bytes(padding)
        return publish_payload(self.box, name, {f"lib/lib{name}.so.1": library, "lib/libstdc++.so.6": runtime})

    def test_the_cxx_runtime_with_every_version_is_shipped(self):
        requests = {"left": self.over_runtime("left", 1, 2), "right": self.over_runtime("right", 1, 3)}
        self.refuse(printing_application(self.box, requests), "build",
                    saying=["NATIVE_CONFLICT", "left@0.1.0", "right@0.1.0", "libstdc++.so.6", "symbol versions"])
        requests["wide"] = self.over_runtime("wide", 1, 2, 3)
        app = printing_application(self.box, requests)
        self.succeed(app, "install")
        for stored in self.box.cache.rglob("libstdc++.so.6"):
            stored.chmod(0o644)
            stored.write_bytes(stored.read_bytes().replace(b"GLIBCXX_3", b"GLIBCXX_9"))
        self.assertEqual(self.succeed(app, "run").stdout, "2\n3\n3\n")

    def test_a_cxx_runtime_of_any_size_is_compared(self):
        requests = {"large": self.over_runtime("large", 1, padding=65 << 20), "wide": self.over_runtime("wide", 1, 2)}
        self.assertEqual(self.succeed(printing_application(self.box, requests), "run").stdout, "1\n2\n")

    def test_static_adapters_link_with_what_libc_leaves_to_the_program(self):
        more = """#include <stdio.h>
#include <stdlib.h>
static volatile __int128 wide = 100;
static void leave(void) { char *path = realpath("/tmp/..", 0); printf("%s %d\\n", path, (int)(wide / (wide - 90))); }
__attribute__((constructor)) static void enter(void) { atexit(leave); }
"""
        app = printing_application(self.box, {"left": self.static("left", more), "right": self.static("right")})
        self.assertEqual(self.succeed(app, "run").stdout, "7\n7\n/ 10\n")

    def test_static_adapters_that_define_one_symbol_are_refused(self):
        app = printing_application(self.box, {name: self.static(name, "int shared = 1;") for name in ("left", "right")})
        self.refuse(app, "build", saying=["NATIVE_CONFLICT", "left@0.1.0", "right@0.1.0", "`shared`"])

    def test_a_symbol_that_another_package_would_supply_is_refused(self):
        both = packages.constant_adapter("left", 1) + packages.constant_adapter("right", 1)
        left = publish_payload(self.box, "left", {"lib/libleft.so": self.box.compile_library("libleft.so", both)})
        app = printing_application(self.box, {"left": left, "right": self.box.publish_native("right")})
        self.refuse(app, "build", saying=["NATIVE_CONFLICT", "left@0.1.0", "right@0.1.0", "`right_value_v1`"])

    def test_unusable_libraries_are_named_and_the_last_output_is_kept(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        output = self.build(app, "--out", "../out/app")
        before = snapshot(output.parent)
        good = packages.constant_adapter("deep", 1)
        for index, (library, saying) in enumerate([
            (self.box.compile_library("libdeep.so.1", "int other;"), "does not export `deep_value_v1`"),
            (self.box.compile_library("libdeep.so.2", good), "libdeep.so.2"),
            (cross_library(self.box, "libdeep.so.1", good, OTHER_LINUX), "its format is"),
            (b"INPUT(-lc)\n", "libdeep.so.1"),
        ]):
            with self.subTest(saying):
                artifact = self.box.serve_artifact(f"bad{index}", {"lib/libdeep.so.1": library})
                request = self.box.publish(f"repositories/bad{index}", packages.constant_package("deep", [artifact]))
                printing_application(self.box, {"deep": request})
                self.refuse(app, "build", "--out", output, saying=["NATIVE_ABI", "deep@0.1.0", saying])
                self.assertEqual(snapshot(output.parent), before)

    def test_an_undefined_extern_is_named_and_the_next_link_succeeds(self):
        app = self.box.write("app", {"main.aug": "import call from api\ncall()\n",
                                     "api.aug": "extern C nowhere()\ncall():\n    unsafe:\n        nowhere()\n"})
        self.refuse(app, "build", saying=["NATIVE: cannot link", "nowhere", "help:"])
        self.box.write(app, {"main.aug": "print(value=1)\n"})
        self.assertEqual(self.succeed(app, "run").stdout, "1\n")

    def test_only_our_own_unused_files_are_removed(self):
        requests = {name: self.box.publish_native(name) for name in ("gone", "kept")}
        out = self.box.write("out", {"lib/mine.txt": "mine"})
        self.build(printing_application(self.box, {"kept": requests["kept"]}, "other"), "--out", out / "other")
        self.build(printing_application(self.box, requests), "--out", out / "app")
        self.box.write("app", {"main.aug": "print(value=1)\n", "main.yaml": ""})
        self.build("app", "--out", out / "app")
        self.assertEqual(sorted(file.name for file in (out / "lib").iterdir()), ["libkept.so.1", "mine.txt"])
        self.assertEqual(len(list((out / "share/august-native").iterdir())), 2)
        self.assertEqual(self.box.output(".", out / "other"), "42\n")

    def test_damaged_copies_are_replaced_and_never_reach_the_store(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        deployed = self.build(app).parent / "lib/libdeep.so.1"
        (stored,) = self.box.cache.rglob("libdeep.so.1")
        good = stored.read_bytes()
        deployed.write_bytes(b"spoilt")
        self.assertEqual(stored.read_bytes(), good)
        stored.chmod(0o644)
        stored.write_bytes(self.box.compile_library("libdeep.so.1", packages.constant_adapter("deep", 13)))
        self.assertEqual(self.succeed(app, "run", "--offline").stdout, "42\n")
        self.assertEqual((deployed.read_bytes(), stored.read_bytes()), (good, good))

    def test_a_running_program_survives_a_rebuild(self):
        def publish(value):
            source = f"""#include <stdio.h>
long deep_value_v1(void) {{ fputs("waiting\\n", stderr); getchar(); return {value}; }}"""
            library = self.box.compile_library("libdeep.so", source)
            artifact = self.box.serve_artifact(f"deep{value}", {"lib/libdeep.so": library})
            request = self.box.publish("repositories/deep", packages.constant_package("deep", [artifact]), f"v{value}")
            return printing_application(self.box, {"deep": request})

        with subprocess.Popen([self.build(publish(1))], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, text=True) as running:
            self.assertEqual(running.stderr.readline(), "waiting\n")
            self.assertEqual(self.succeed(publish(2), "run").stdout, "2\n")
            self.assertEqual(running.communicate("\n")[0], "1\n")

    def test_outside_libraries_serve_only_the_c_back_end(self):
        self.box.compile_library("libown.a", "long own_number(void) { return 9; }")
        app = self.box.write("app", {
            "main.aug": "import call from api\nprint(value=call())\n",
            "api.aug": "extern C own_number() returns int\n"
                       "call() returns int:\n    unsafe:\n        return own_number()\n",
            "main.yaml": "libraries:\n  - own\n  - m\nlibrary_paths:\n  - ../objects\n"})
        self.refuse(app, "build", saying=["LLVM_LINK_INPUT"])
        self.assertEqual(self.succeed(app, "run", "--backend", "c").stdout, "9\n")
        self.box.compile_library("libown.a", "long own_number(void) { return 10; }")
        self.assertEqual(self.succeed(app, "run", "--backend", "c").stdout, "10\n")
