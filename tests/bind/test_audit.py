"""`bind audit` on ELF and Mach-O libraries that are each wrong in one way, as a consumer of the package sees them."""

import json
import random
import unittest

from tests.bind.headers import findings_of, report_of
from tests.harness.packages import HOST, TARGETS, constant_adapter, constant_package
from tests.harness.sandbox import SandboxTest

SOURCE = constant_adapter("sum", 1)
USES_HELPER = "long helper(void);\nlong sum_value_v1(void) { return helper(); }\n"
HELPER = "long helper(void) { return 1; }\n"
ELF, DYLIB = "lib/libsum.so.1", "lib/libsum.dylib"
OTHER_LINUX = "linux-arm64" if HOST == "linux-x64" else "linux-x64"


class AuditTest(SandboxTest):
    def elf(self, source=SOURCE, *flags):
        return self.box.compile_library("libsum.so.1", source, *flags)

    def cross(self, triple, name, source, *flags):
        folder = self.box.write("objects", {"cross.c": source})
        self.box.output(folder, "clang-19", f"--target={triple}", "-ffreestanding", "-fPIC", "-shared", "-nostdlib",
                        "-fuse-ld=lld", "cross.c", "-o", name, *flags)
        return (folder / name).read_bytes()

    def dylib(self, source=SOURCE, *flags, name="libsum.dylib", macos="14.0", arch="arm64"):
        return self.cross(f"{arch}-apple-macos{macos}", name, source, f"-Wl,-install_name,@rpath/{name}",
                          f"-Wl,-platform_version,macos,{macos},{macos},-undefined,dynamic_lookup", *flags)

    def audit(self, payload, target=HOST, **target_fields):
        artifact = self.box.serve_artifact("sum", payload, target)
        artifact["target"].update(target_fields)
        self.box.write("sum", constant_package("sum", [artifact]))
        app = self.box.application("print(value=1)\n", {"sum": "../sum"})
        return report_of(self.box, app, "audit", "--target", TARGETS[target]["triple"])

    def expect(self, report, rule, subject, words, passed=False):
        self.assertEqual((findings_of(report), report["passed"]), ([(rule, subject)], passed))
        self.assertIn(words, json.dumps(report["findings"][0]))

    def test_sound_artifacts_pass_and_the_report_says_what_was_not_checked(self):
        helper = self.box.compile_library("libhelper.so.1", HELPER)
        foreign = self.cross(TARGETS[OTHER_LINUX]["triple"], "a.so", SOURCE, "-Wl,-soname,libsum.so.1")
        cases = [(HOST, {ELF: self.elf(USES_HELPER, "-s", "-l:libhelper.so.1"), "lib/libhelper.so.1": helper,
                         "lib/table.txt": b"data"}),
                 (HOST, {"lib/libsum.a": self.box.compile_library("libsum.a", SOURCE)}),
                 (OTHER_LINUX, {ELF: foreign}),
                 ("macos-arm64", {DYLIB: self.dylib(SOURCE, "-Wl,-x,-S")})]
        for target, payload in cases:
            with self.subTest(target=target, files=list(payload)):
                report = self.audit(payload, target)
                self.assertEqual(report["findings"], [])
                self.assertEqual([artifact["package"] for artifact in report["artifacts"]], ["sum@0.1.0"])
                self.assertIn("built from these sources", report["unchecked"][0])

    def test_a_stale_or_hidden_export(self):
        stale = constant_adapter("old", 1)
        for target, payload in [(HOST, {ELF: self.elf(stale)}), (HOST, {ELF: self.elf(SOURCE, "-fvisibility=hidden")}),
                                (HOST, {"lib/libsum.a": self.box.compile_library("libsum.a", stale)}),
                                ("macos-arm64", {DYLIB: self.dylib(stale)}),
                                ("macos-arm64", {DYLIB: self.dylib(SOURCE, "-fvisibility=hidden")})]:
            with self.subTest(target=target, files=list(payload)):
                self.expect(self.audit(payload, target), "missing-export", "sum_value_v1", "stale")
        self.refuse("app", "bind", "audit", "--target", TARGETS["macos-arm64"]["triple"],
                    saying=["NATIVE_AUDIT: `sum_value_v1` is in the descriptor", "at: sum@0.1.0"])

    def test_a_library_that_some_machines_of_its_target_cannot_map(self):
        small_pages = self.cross(TARGETS["linux-arm64"]["triple"], "a.so", SOURCE,
                                 "-Wl,-soname,libsum.so.1,-z,max-page-size=16384")
        self.expect(self.audit({ELF: small_pages}, "linux-arm64"), "page-size", ELF, "at most 16.0 KiB")
        unsigned = self.dylib(SOURCE, "-Wl,-no_adhoc_codesign")
        self.expect(self.audit({DYLIB: unsigned}, "macos-arm64"), "signature", DYLIB, "codesign")

    def test_other_faults_of_exports(self):
        mangled = 'long f(void) __asm__("_Z12sum_value_v1v");\nlong f(void) { return 1; }\n'
        self.expect(self.audit({ELF: self.elf(mangled)}), "missing-export", "sum_value_v1", "extern")
        for target, name, build in [(HOST, ELF, self.elf), ("macos-arm64", DYLIB, self.dylib)]:
            report = self.audit({name: build("long sum_value_v1 = 1;")}, target)
            self.expect(report, "not-a-function", "sum_value_v1", "data")
            report = self.audit({name: build(SOURCE + HELPER)}, target)
            self.expect(report, "surplus-export", name, "helper", passed=True)

    def test_architecture(self):
        self.expect(self.audit({ELF: self.elf()}, OTHER_LINUX), "architecture", ELF, TARGETS[OTHER_LINUX]["arch"])
        self.expect(self.audit({ELF: self.dylib()}), "architecture", ELF, "macos arm64")
        self.expect(self.audit({ELF: b"INPUT(libsum.so.2)"}), "link-kind", ELF, "not a shared library")

    def test_names(self):
        self.expect(self.audit({ELF: self.elf(SOURCE, "-Wl,-soname=libsum.so.2")}), "soname", ELF, "libsum.so.2")
        library = self.dylib(SOURCE, "-Wl,-install_name,/opt/libsum.dylib")
        self.expect(self.audit({DYLIB: library}, "macos-arm64"), "soname", DYLIB, "@rpath/libsum.dylib")

    def test_search_paths(self):
        for target, name, build in [(HOST, ELF, self.elf), ("macos-arm64", DYLIB, self.dylib)]:
            report = self.audit({name: build(SOURCE, "-Wl,-rpath,/build/lib")}, target)
            self.expect(report, "build-path", name, "/build/lib")
        helper = self.box.compile_library("libhelper.so.1", HELPER)
        blind = self.cross(TARGETS[HOST]["triple"], "a.so", USES_HELPER, "-Wl,-soname,libsum.so.1", "libhelper.so.1")
        self.expect(self.audit({ELF: blind, "lib/libhelper.so.1": helper}), "search-path", ELF, "$ORIGIN")

    def test_needed_libraries(self):
        self.box.compile_library("libhelper.so.1", HELPER)
        self.expect(self.audit({ELF: self.elf(USES_HELPER, "-l:libhelper.so.1")}), "missing-library", ELF, "libhelper")
        helper = self.dylib(HELPER, name="libhelper.dylib")
        library = self.dylib(USES_HELPER, "libhelper.dylib")
        self.expect(self.audit({DYLIB: library}, "macos-arm64"), "missing-library", DYLIB, "libhelper")
        self.assertEqual(self.audit({DYLIB: library, "lib/libhelper.dylib": helper}, "macos-arm64")["findings"], [])

    def test_a_symbol_that_nothing_defines(self):
        uses_libc = "int getpid(void);\n" + USES_HELPER.replace("helper();", "helper() + getpid();")
        self.expect(self.audit({ELF: self.elf(uses_libc)}), "undefined-symbol", ELF, "`helper`")
        bare = self.cross(TARGETS[OTHER_LINUX]["triple"], "a.so", USES_HELPER, "-Wl,-soname,libsum.so.1")
        self.expect(self.audit({ELF: bare}, OTHER_LINUX), "undefined-symbol", ELF, "`helper`", passed=True)
        for source in ["#pragma weak helper\n" + uses_libc, uses_libc.replace("helper", "aug_native_cancelled_v1")]:
            self.assertEqual(self.audit({ELF: self.elf(source)})["findings"], [])

    def test_of_a_universal_file_only_the_targets_part_counts(self):
        def universal(*parts):
            folder = self.box.write("parts", {f"{index}.dylib": part for index, part in enumerate(parts)})
            self.box.output(folder, "llvm-lipo-19", "-create", "0.dylib", *["1.dylib"][:len(parts) - 1], "-o", "all")
            return self.audit({DYLIB: (folder / "all").read_bytes()}, "macos-arm64")

        stale = constant_adapter("old", 1)
        self.assertEqual(universal(self.dylib(stale, arch="x86_64"), self.dylib())["findings"], [])
        intel = self.dylib(arch="x86_64")
        self.expect(universal(intel, self.dylib(stale)), "missing-export", "sum_value_v1", "stale")
        self.expect(universal(intel), "unreadable", DYLIB, "no part for arm64")

    def test_other_apple_platforms(self):
        phone = self.cross("arm64-apple-ios14.0", "a.dylib", SOURCE, "-Wl,-install_name,@rpath/libsum.dylib")
        self.expect(self.audit({DYLIB: phone}, "macos-arm64"), "architecture", DYLIB, "ios arm64")
        library = self.dylib()
        arm64e = library[:8] + (2).to_bytes(4, "little") + library[12:]  # The header's processor subtype.
        self.expect(self.audit({DYLIB: arm64e}, "macos-arm64"), "architecture", DYLIB, "macos arm64e")

    def test_floors(self):
        library = self.elf("#include <stdlib.h>\nlong sum_value_v1(void) { return arc4random(); }\n")
        self.assertEqual(self.audit({ELF: library})["findings"], [])
        self.expect(self.audit({ELF: library}, minimumLibc="2.31"), "floor", ELF, "arc4random@GLIBC_2.36")
        self.expect(self.audit({DYLIB: self.dylib(macos="15.2")}, "macos-arm64"), "floor", DYLIB, "macOS 15.2")

    def test_all_findings_are_reported_together(self):
        library = self.elf(constant_adapter("old", 1), "-Wl,-soname=other,-rpath=/build")
        self.assertEqual([rule for rule, _ in findings_of(self.audit({ELF: library}))],
                         ["build-path", "missing-export", "soname"])

    def test_a_library_cut_short(self):
        seeded = random.Random(1)
        for target, name, library in [(HOST, ELF, self.elf()), ("macos-arm64", DYLIB, self.dylib())]:
            for length in seeded.sample(range(32, len(library)), 3):
                with self.subTest(name=name, length=length):
                    self.expect(self.audit({name: library[:length]}, target), "unreadable", name, "cause")


if __name__ == "__main__":
    unittest.main()
