"""The starters, from `package init` to a consumer, and what their helpers promise."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.harness.sandbox import snapshot
from tests.release.author import ARCHIVE, TALLY_MAIN, TALLY_OUTPUT, AuthorTest, append, edit, members


class StarterTest(AuthorTest):
    def from_init_to_consumer(self, language):
        """Six commands. Returns the package's folder."""
        package = self.starter(language)
        self.assertIn("2 passed, 0 failed", self.succeed(package, "test", "--offline").stdout)
        self.succeed(package, "package", "build", "--record")
        request = self.box.publish(package, {})
        self.assertIn(ARCHIVE, self.succeed(package, "package", "release", "--tag", "v0.1.0").stdout)

        app = self.box.application(TALLY_MAIN)
        elsewhere = self.consumer_environment(package)
        self.succeed(app, "add", request, env=elsewhere)
        self.assertEqual(self.succeed(app, "run", env=elsewhere).stdout, TALLY_OUTPUT)
        self.assertEqual([name for name in members(package / ARCHIVE) if name.startswith("lib/")],
                         ["lib/libtally_adapter.so.1"])
        return package

    def rebuild_and_run(self, package, env=None):
        self.succeed(package, "package", "build", env=env)
        return self.succeed(self.box.application(TALLY_MAIN, {"tally": "../tally"}, "neighbour"), "run").stdout

    def test_c(self):
        self.from_init_to_consumer("c")

    def test_cpp_turns_an_exception_into_an_error_cut_between_characters(self):
        package = self.from_init_to_consumer("cpp")
        edit(package / "native/adapter.cc", "    ++tally->count;",
             f'    if (word_length == 2) throw std::range_error("x{"é" * 300}");\n    ++tally->count;')
        self.assertEqual(self.rebuild_and_run(package), f"-1 x{'é' * 255}\n")

    def test_rust_turns_a_panic_into_an_error_cut_between_characters(self):
        package = self.from_init_to_consumer("rust")
        edit(package / "native/src/lib.rs", "    tally.count += 1;",
             '    assert!(word != "of", "x{}", "é".repeat(300));\n    tally.count += 1;')
        self.assertEqual(self.rebuild_and_run(package), f"-1 x{'é' * 255}\n")

        append(package / "native/Cargo.toml", '[profile.release]\npanic = "abort"\n')
        self.refuse(package, "package", "build", saying=["a panic must unwind"])

    def test_rust_with_the_cargo_on_the_path(self):
        if not shutil.which("rustc"):
            self.skipTest("no rustc on PATH")
        toolchain = Path(subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip())
        if toolchain == Path("/usr"):
            self.skipTest("the rustc on PATH is Debian's, which the other tests use")
        path = {"PATH": f"{toolchain / 'bin'}{os.pathsep}{self.box.env['PATH']}"}
        self.assertEqual(self.rebuild_and_run(self.starter("rust"), path), TALLY_OUTPUT)

    def test_a_package_without_native_code(self):
        self.box.write(".", {"licence.txt": "Terms.\n", "Greeter/README.md": "Mine.\n"})
        self.succeed(".", "package", "init", "Greeter", "--license", "licence.txt")
        self.assertEqual((self.box.root / "Greeter/README.md").read_text(), "Mine.\n")
        self.assertIn("1 passed, 0 failed", self.succeed("Greeter", "test").stdout)
        self.succeed("Greeter", "package", "check")
        self.box.publish("Greeter", {})
        self.succeed("Greeter", "package", "release", "--tag", "v0.1.0")

    def test_the_chosen_programs_build_the_adapter(self):
        chosen = self.box.write("chosen", {"ar": "#!/bin/sh\necho archiving >&2\n",
                                           "clang": '#!/bin/sh\necho compiling >&2\nexec clang-19 "$@"\n'})
        for name in ("ar", "clang"):
            (chosen / name).chmod(0o755)
        self.refuse(".", "package", "init", "tally", "--native", "c", "--clang", "chosen/none", saying=["chosen/none"])
        self.succeed(".", "package", "init", "tally", "--native", "c", "--clang", "chosen/clang", "--ar", "chosen/ar")
        edit(self.box.root / "tally/native/recipe.toml", "commands = [", """commands = [["sh", "-c", '"$AR"'], """)
        self.assertIn("archiving\ncompiling\n", self.succeed("tally", "package", "build").stderr)

    def test_a_refused_starter_writes_nothing(self):
        folder = self.box.write("work", {"taken/src/api.aug": "mine"})
        before = snapshot(folder)
        self.refuse(folder, "package", "init", "taken", "--native", "c", saying=["NATIVE_INIT", "taken/src/api.aug"])
        self.refuse(folder, "package", "init", "new", "--name", "No Good", saying=["NATIVE_INIT", "`No Good`"])
        self.refuse(folder, "package", "init", "new", "--native", "c", "--repository", "http://example.invalid/a",
                    saying=["NATIVE_INIT", "https://"])
        self.assertEqual(snapshot(folder), before)
        self.assertEqual(os.listdir(folder), ["taken"])

    def test_a_chosen_licence_neither_yields_to_another_nor_replaces_it(self):
        folder = self.box.write("work", {"chosen.txt": "Chosen.\n", "geo/LICENSE": "Other.\n"})
        before = snapshot(folder)
        self.refuse(folder, "package", "init", "geo", "--license", "chosen.txt", saying=["geo/LICENSE", "other terms"])
        self.assertEqual(snapshot(folder), before)
        self.succeed(folder, "package", "init", "geo", "--license", "geo/LICENSE")
