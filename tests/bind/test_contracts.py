"""`bind test` catches and names each fault of a deliberately broken adapter, and passes sound ones."""

import shutil
import unittest
from pathlib import Path

from tests.bind.headers import findings_of, report_of
from tests.harness.packages import bound_function, descriptor, native_manifest, pretty
from tests.harness.sandbox import CHECKOUT, SandboxTest

FAULTS = Path(__file__).parent / "faults"
NOTE = {"kind": "resource", "resource": "api.Note"}
TEXT = {"kind": "utf8", "release": "note_free"}
MIXED = zip(["a", "b", "c", "d", "floats", "texts"], ["i64", "f64", "i32", "bool", "f64-list", "utf8-list"])
CONTRACT = descriptor(
    [bound_function("_new", "note_new", NOTE, [{"name": "text", "kind": "utf8"}], error="api.NoteError"),
     bound_function("_text", "note_text", TEXT, [{"name": "note", **NOTE, "ownership": "read"}], error="api.NoteError"),
     bound_function("_finish", "note_finish", {"kind": "i64"}, [{"name": "note", **NOTE, "ownership": "consume"}]),
     bound_function("_mix", "note_mix", {"kind": "f64"}, [{"name": name, "kind": kind} for name, kind in MIXED])],
    [{"module": "api", "name": "Note", "release": "note_release"}])

# A smaller binding, for adapters in other languages.
WORD_CONTRACT = descriptor([bound_function("_word", "note_word", TEXT, error="api.NoteError")])
WORD_API = """error NoteError(int code, string message)
extern C _word() returns string unless NoteError

echo() returns string unless NoteError:
    unsafe:
        return _word()

test echo:
    when "called":
        it "returns a letter":
            assertEqual(actual=echo(), expected="a")
"""
CXX = """#include <stdexcept>
#include "aug_native.h"
extern "C" int32_t note_word(void** result, uint64_t* length, aug_native_error_v1*) %s {
  *result = new char[1]{'a'};
  *length = 1;
  %s;
  return 0;
}
extern "C" void note_free(void* buffer) { %s; }
"""
RUST = """#[no_mangle] pub extern "C" fn note_word(_: *mut u8, _: *mut u64, _: *mut u8) -> i32 { panic!("no word") }
#[no_mangle] pub extern "C" fn note_free(_: *mut u8) {}
"""


class ContractsTest(SandboxTest):
    def watch(self, library, contract=CONTRACT, api=None, name="libnote.so", runtimes=()):
        payload = {"lib/" + name: library}
        for runtime in runtimes:
            found = self.box.output(".", "clang-19", f"-print-file-name={runtime}")
            payload["lib/" + runtime] = Path(found.strip()).read_bytes()
        artifact = self.box.serve_artifact("note", payload)
        self.box.write("note", {"aug-package.json": pretty(native_manifest("note", contract, [artifact])),
                                "native.abi.json": contract, "src/export.aug": "export echo from api\n",
                                "src/api.aug": api or (FAULTS / "api.aug").read_text()})
        return report_of(self.box, "note", "test")

    def c_adapter(self, *flags, name="libnote.so"):
        return self.box.compile_library(name, (FAULTS / "adapter.c").read_text(), "-w", *flags)

    def built(self, file, source, *command):
        folder = self.box.write("objects", {file: source})
        self.box.output(folder, *command, file, "-o", "libnote.so")
        return self.watch((folder / "libnote.so").read_bytes(), WORD_CONTRACT, WORD_API,
                          runtimes=["libgcc_s.so.1", *(["libstdc++.so.6"] if file.endswith(".cc") else [])])

    def test_a_sound_adapter_passes_and_the_report_says_what_was_not_reached(self):
        report = self.watch(self.c_adapter())
        self.assertEqual(report["findings"], [])
        self.assertEqual(report["checked"], ["the calls of 6 of 6 symbols"])
        self.assertIn("the failures of what no test makes fail: note_text", report["unchecked"])
        report = self.watch(self.c_adapter(), api=(FAULTS / "api.aug").read_text().split("test mix")[0])
        self.assertIn("what no test calls: note_mix", report["unchecked"])

    def test_each_fault_is_named(self):
        cases = [
            ("STATIC_RESULT", "allocator-mismatch", "note_free", "not from the heap"),
            ("LEAK_ON_FAILURE", "leak", "note_new", "16 bytes in 1 block"),
            ("LEAK_IN_RELEASE", "leak", "note_new", "5 bytes in 1 block"),
            ("RELEASE_DOES_NOTHING", "leak", "note_text", "`note_free` took the result"),
            ("CONSUMED_NOT_FREED", "leak", "note_new", "`note_finish` took the result"),
            ("SHARED_RESULT", "double-release", "note_release", "first freed in `note_free`"),
            ("DANGLING_OUTPUT", "dangling-output", "note_new", "the call failed"),
            ("RESULT_LENGTH", "result-length", "note_text", "the length is 6"),
            ("RETAINED_INPUT", "retained-input", "note_new", "a later call of `note_text`"),
            ("OVERREAD", "overread", "note_new", "input `text` has 5 bytes"),
            ("LIST_OVERREAD", "overread", "note_mix", "input `floats` has 16 bytes"),
            ("MODIFIED_INPUT", "modified-input", "note_new", "input `text`"),
            ("RECORD_LENGTH", "error-record", "note_new", "600"),
            ("RECORD_TEXT", "error-record", "note_new", "not UTF-8 at byte 3"),
            ("RECORD_NO_LENGTH", "error-record", "note_new", "is 0"),
            ("RECORD_OVERFLOW", "error-record", "note_new", "past the end"),
            ("CRASH", "crash", "note_text", "SIGSEGV"),
            ("EXIT", "exit", "note_text", ""),
        ]
        for fault, rule, symbol, words in cases:
            with self.subTest(fault):
                report = self.watch(self.c_adapter(f"-DFAULT_{fault}"))
                self.assertFalse(report["passed"])
                first, *others = report["findings"]
                self.assertEqual((first["rule"], first["subject"]), (rule, symbol))
                self.assertIn(words, "".join(first["details"]))
                # Having kept the pointer, that adapter goes on to free it.
                self.assertEqual(len(others), 1 if fault == "RETAINED_INPUT" else 0, others)

    def test_cxx_adapters(self):
        sound_release, throw = "delete[] static_cast<char*>(buffer)", 'if (*length) throw std::runtime_error("boom")'
        cases = [(("", "try { %s; } catch (...) {}" % throw, sound_release), []),
                 (("", "try { *result = new char[*length << 60]; } catch (std::bad_alloc&) {}", sound_release), []),
                 (("", "", "__builtin_free(buffer)"), [("allocator-mismatch", "note_free")]),
                 (("", throw, sound_release), [("exception", "note_word")]),
                 (("noexcept", throw, sound_release), [("exception", "note_word")])]
        include = f"-I{CHECKOUT / 'abi/include'}"
        for parts, expected in cases:
            with self.subTest(parts):
                report = self.built("adapter.cc", CXX % parts, "clang++-19", "-shared", "-fPIC", "-w", include)
                self.assertEqual(findings_of(report), expected)

    def test_a_rust_panic(self):
        report = self.built("adapter.rs", RUST, "/usr/bin/rustc", "--crate-type=cdylib", "-Cstrip=symbols")
        self.assertEqual(findings_of(report), [("panic", "note_word")])
        self.assertIn("no word", report["findings"][0]["details"][-1])

    def test_a_failing_test_fails_the_command(self):
        report = self.watch(self.c_adapter(), api=(FAULTS / "api.aug").read_text().replace("37.5", "1.0"))
        self.assertEqual(findings_of(report), [("test", "")])
        self.refuse("note", "bind", "test", saying=["NATIVE_CONTRACT: a test exited with status 1", "gets every input"])

    def test_a_static_adapter_is_said_not_to_be_watched(self):
        report = self.watch(self.c_adapter(name="libnote.a"), name="libnote.a")
        self.assertEqual(findings_of(report), [("no-calls", "")])

    def test_a_folder_that_is_no_binding(self):
        self.refuse(self.box.application(), "bind", "test", saying=["NATIVE_CONTRACT", "native.abi.json"])

    def test_no_false_alarm_on_real_adapters(self):
        for name in ("zlib", "sqlite"):
            with self.subTest(name):
                shutil.copytree(CHECKOUT / "adapters" / name, self.box.root / name,
                                ignore=shutil.ignore_patterns(".aug-*", "dist"))
                report = report_of(self.box, name, "test")
                self.assertEqual(report["findings"], [])

    def test_every_symbol_of_a_small_adapter_is_reached(self):
        package = shutil.copytree(CHECKOUT / "tests/gate/frozen/zlib", self.box.root / "zlib")
        shutil.copy(CHECKOUT / "tests/gate/frozen/recipe.toml", package / "native")
        report = report_of(self.box, package, "test")
        self.assertEqual(report["findings"], [])
        self.assertRegex(report["checked"][0], r"of (\d+) of \1 symbols")


if __name__ == "__main__":
    unittest.main()
