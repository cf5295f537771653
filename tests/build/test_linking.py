"""That each package runs its own code, and all of it."""

import unittest

from tests.build.fixtures import LLVM, BuildTest, printing_application, publish_payload
from tests.harness import packages
from tests.harness.sandbox import snapshot


class LinkingTest(BuildTest):
    def shared(self, name, source, *flags):
        return {f"lib/{name}": self.box.compile_library(name, source, *flags)}

    def archive(self, name, members, *compiler):
        folder = self.box.write(f"objects/{name}", members)
        self.box.output(folder, *(compiler or ["gcc", "-fPIC"]), "-c", *members)
        self.box.output(folder, LLVM / "llvm-ar", "rcsD", f"lib{name}.a", *(member[:-1] + "o" for member in members))
        return {f"lib/lib{name}.a": (folder / f"lib{name}.a").read_bytes()}

    def application(self, **payloads):
        self.count = getattr(self, "count", 0) + 1
        requests = {}
        for name, payload in payloads.items():
            artifact = self.box.serve_artifact(f"{name}{self.count}", payload)
            requests[name] = self.box.publish(f"repositories/{name}{self.count}", packages.constant_package(name, [artifact]))
        return printing_application(self.box, requests, f"app{self.count}")

    def assert_prints(self, app, text):
        """As an executable, and through the loader."""
        self.assertEqual(self.succeed(app, "run").stdout, text)
        self.assertEqual(self.succeed(app, "run", self.build(app, "--emit", "lib")).stdout, text)


def calling(name, symbol="level"):
    return f"long {symbol}(void); long {name}_value_v1(void) {{ return {symbol}(); }}\n"


def defining(value, symbol="level"):
    return f"long {symbol}(void) {{ return {value}; }}\n"


class SymbolTest(LinkingTest):
    def bundling(self, name, value, *flags):
        """An adapter over a library of its own, which exports `level`."""
        codec = self.shared(f"lib{name}codec.so", defining(value), *flags)
        return self.shared(f"lib{name}.so", calling(name), f"-l:lib{name}codec.so") | codec

    def embedding(self, name, value, *flags, symbol="level", attribute=""):
        return self.shared(f"lib{name}.so", attribute + defining(value, symbol) + calling(name, symbol), *flags)

    def test_a_lookup_that_would_reach_another_package_is_refused(self):
        plug_in = self.shared("plug.so", defining(2) + calling("plug"))
        for case, (left, right) in {
            "bundled": (self.bundling("left", 1), self.bundling("right", 2)),
            "embedded": (self.embedding("left", 1), self.embedding("right", 2)),
            "weak": (self.embedding("left", 1), self.embedding("right", 2, attribute="__attribute__((weak)) ")),
            "archive": (self.bundling("left", 1), self.archive("right", {"all.c": defining(2) + calling("right")})),
            "plug-in": (self.bundling("left", 1), self.shared("libright.so", defining(2, "right_value_v1")) | plug_in),
            "one version": (self.bundling("left", 1), self.bundling("right", 2, "-Wl,--default-symver")),
        }.items():
            with self.subTest(case):
                self.refuse(self.application(left=left, right=right), "build",
                            saying=["NATIVE_CONFLICT", "left@0.1.0", "right@0.1.0", "`level`", "overrides"])

    def test_equal_names_that_cannot_be_confused_are_accepted(self):
        hidden = '__attribute__((visibility("hidden"))) ' + defining(2) + calling("right")
        for case, (left, right) in {
            "versioned": [self.bundling(name, value, "-Wl,--default-symver") for name, value in (("left", 1), ("right", 2))],
            "symbolic": [self.embedding(name, value, "-Wl,-Bsymbolic") for name, value in (("left", 1), ("right", 2))],
            "hidden": (self.bundling("left", 1), self.archive("right", {"all.c": hidden})),
        }.items():
            with self.subTest(case):
                self.assert_prints(self.application(left=left, right=right), "1\n2\n")

    def test_cxx_adapters_share_templates_and_their_runtime(self):
        def adapter(name):
            self.box.write("objects", {"adapter.cpp": f"""#include <stdexcept>
template <class T> T twice(T value) {{ return value + value; }}
extern "C" long {name}_value_v1() {{
  try {{ throw std::length_error("no"); }} catch (const std::exception&) {{ return twice(4L); }}
}}"""})
            self.box.output("objects", "g++", "-shared", "-fPIC", "-static-libstdc++", "-static-libgcc", "adapter.cpp",
                            f"-Wl,-soname=lib{name}.so", "-o", f"lib{name}.so")
            return {f"lib/lib{name}.so": (self.box.root / f"objects/lib{name}.so").read_bytes()}

        self.assert_prints(self.application(left=adapter("left"), right=adapter("right")), "8\n8\n")

    def test_two_versions_of_a_binding_are_refused_with_the_way_out(self):
        old, new = (self.box.publish_native("deep", minor, f"0.{minor}.0") for minor in (1, 2))
        app = self.box.application("", {"old": old, "new": new})
        self.refuse(app, "build", saying=["NATIVE_ABI", "deep@0.1.0", "deep@0.2.0", "overrides"])


class ArchiveTest(LinkingTest):
    MEMBERS = {
        "core.c": "long total; long deep_value_v1(void) { return total; }",
        "driver.c": "extern long total; __attribute__((constructor)) static void enrol(void) { total += 1; }",
        "selftest.c": "extern long total; __attribute__((constructor)) static void set(void) { total += 500; }\n"
                      "int main(void) { return 9; }",
        "unused.c": "long absent(void); long total = 7; long unused(void) { return absent(); }",
    }

    def test_members_that_only_register_themselves_take_part(self):
        members = self.MEMBERS | {
            "table.c": """extern long total, __start_codecs[], __stop_codecs[];
__attribute__((constructor(200))) static void walk(void) {
  for (long *entry = __start_codecs; entry != __stop_codecs; ++entry) total += *entry;
}""",
            "entry.c": '__attribute__((used, section("codecs"))) static long entry = 20;'}
        self.assert_prints(self.application(deep=self.archive("deep", members)), "21\n")

    def test_they_do_on_macos_too(self):
        payload = self.archive("deep", self.MEMBERS, LLVM / "clang", "--target=arm64-apple-macos14.0")
        app = printing_application(self.box, {"deep": publish_payload(self.box, "deep", payload, "macos-arm64")})
        symbols = self.box.output(".", LLVM / "llvm-nm", "-j", self.build(app, "--target", "aarch64-apple-darwin")).split()
        self.assertEqual({"_enrol", "_set"} & set(symbols), {"_enrol"})


class LoadingTest(LinkingTest):
    def test_thread_local_data_at_a_fixed_place_fits_in_the_loader(self):
        source = "static __thread volatile long cells[9000]; long deep_value_v1(void) { return cells[8999] = 6; }"
        self.assert_prints(self.application(deep=self.shared("libdeep.so", source, "-ftls-model=initial-exec")), "6\n")

    @unittest.skipUnless(packages.HOST == "linux-x64", "glibc 2.36 has libmvec only on x86-64")
    def test_glibc_supplies_vector_mathematics(self):
        source = """typedef double pair __attribute__((vector_size(16)));
pair _ZGVbN2v_exp2(pair);
long deep_value_v1(void) { return _ZGVbN2v_exp2((pair){1, 5})[1] + 0.5; }"""
        for payload in (self.shared("libdeep.so", source, "-lmvec"), self.archive("deep", {"all.c": source})):
            self.assert_prints(self.application(deep=payload), "32\n")

    def test_plug_ins_keep_their_folders(self):
        source = """#include <dlfcn.h>
static long from(const char *path) { return *(long *)dlsym(dlopen(path, RTLD_NOW), "level"); }
long deep_value_v1(void) { return from("$ORIGIN/png/codec.so") + from("$ORIGIN/gif/codec.so") + from("extra.so"); }"""
        payload = self.shared("libdeep.so", source)
        for path, level in {"png/codec.so": 1, "gif/codec.so": 20, "more/extra.so": 300}.items():
            payload[f"lib/{path}"] = self.box.compile_library(f"plug{level}.so", f"long level = {level};")
        self.assert_prints(self.application(deep=payload), "321\n")


class UpgradeTest(LinkingTest):
    def release(self, name, minor, payload):
        """Publishes it on the main branch, and returns the request for that."""
        artifact = self.box.serve_artifact(f"{name}-{minor}", payload)
        files = packages.constant_package(name, [artifact], version=f"0.{minor}.0")
        return self.box.publish(f"repositories/{name}", files, f"v0.{minor}.0")

    def over_codec(self, name, value, codec="libcodec.so"):
        bundled = self.shared(codec, defining(value))
        return self.shared(f"lib{name}.so", calling(name), f"-l:{codec}") | bundled

    def test_an_upgrade_that_could_not_be_linked_changes_nothing(self):
        requests = {name: self.release(name, 1, self.over_codec(name, 1)) for name in ("left", "right")}
        app = printing_application(self.box, {**requests, "right": requests["right"].replace("#v0.1.0", "#main")})
        self.succeed(app, "install")
        before = {name: data for name, data in snapshot(app).items() if not name.startswith(".")}

        for minor, (payload, saying) in enumerate([
            (self.over_codec("right", 2), "lib/libcodec.so"),
            (self.over_codec("right", 2, "libcodec2.so"), "both define `level`"),
            (self.shared("libright.so", defining(2)), "does not export `right_value_v1`"),
        ], start=2):
            request = self.release("right", minor, payload)
            for command in (["add", request, "--as", "right"], ["update"], ["install", "--update"]):
                self.refuse(app, *command, saying=[saying, "nothing changed"])
                self.assertEqual({name: (app / name).read_bytes() for name in before}, before)
        self.assertEqual(self.succeed(app, "run", "--frozen").stdout, "1\n1\n")

    def test_damage_in_the_store_is_not_blamed_on_an_upgrade(self):
        app = printing_application(self.box, {"left": self.box.publish_native("left")})
        self.succeed(app, "install")
        (stored,) = self.box.cache.rglob("libleft.so.1")
        stored.chmod(0o644)
        stored.write_bytes(b"spoilt")
        self.succeed(app, "add", self.box.publish_native("right"))
