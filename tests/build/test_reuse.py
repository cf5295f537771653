"""Where outputs go, and when they are built again."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from tests.build.fixtures import BuildTest, printing_application
from tests.harness import packages
from tests.harness.sandbox import PRODUCT, TOOLCHAIN, snapshot

HELLO = "print(value=1)\n"


class OutputTest(BuildTest):
    def test_names(self):
        app = self.box.application(HELLO)
        self.assertEqual(self.build(".", app), app / ".aug-build/app")
        self.assertEqual(self.build(".", app, "--out", "bare"), app / ".aug-build/bare")
        self.assertEqual(self.build(".", app, "--out", "new/folder/x"), self.box.root / "new/folder/x")
        self.box.write(app, {"main.yaml": "output: named\n"})
        self.assertEqual(self.build(".", "--project", app), app / ".aug-build/named")
        self.assertEqual(self.build(self.box.application(HELLO, folder="lib")).name, "lib_app")

    def test_an_output_never_replaces_a_source_or_a_folder(self):
        app = self.box.write("app", {"main.aug": HELLO, "main.yaml": "# mine\n", "notes/a.txt": "a"})
        before = snapshot(app)
        for out in ("./main.aug", "./main.yaml", "./notes", "new/", "lib", "tests", "./aug-package.json"):
            self.refuse(app, "build", "--out", out, saying=["OUTPUT", "help:"])
        self.assertEqual(snapshot(app), before)

    def test_run_starts_in_the_project_and_returns_the_status(self):
        app = self.box.write("app", {"here.txt": "here", "main.aug": """for word in arguments():
    print(value=word)
try:
    print(value=read_file(path="here.txt"))
catch FileError error:
    pass
exit(status=7)
"""})
        result = self.box.run(".", PRODUCT, "run", app, "--", "two words", "--release", "")
        self.assertEqual((result.returncode, result.stdout), (7, "two words\n--release\n\nhere\n"), result.stderr)

    def test_git_ignores_the_build_folder(self):
        app = self.box.application(HELLO)
        self.box.git(app, "init", "--quiet")
        self.build(app)
        self.assertEqual(self.box.git(app, "status", "--porcelain"), "?? main.aug")

    def test_a_skipped_folder_is_named_as_the_cause(self):
        for name, files in {"exported": {"main.aug": "", "maths/export.aug": "export folder dist\n"},
                            "imported": {"main.aug": "", "maths/use.aug": "import mean from dist\n"}}.items():
            app = self.box.write(name, {**files, "maths/dist/export.aug": ""})
            self.refuse(app, "build", saying=["every folder named `dist` is skipped"])

    def test_mistakes(self):
        app = self.box.application("print(value=missing)\n")
        self.refuse(app, "build", saying=["main.aug:1:13: "])
        self.assertEqual(json.loads(self.refuse(app, "check", "--json", saying=[]).stdout)[0]["line"], 1)
        self.assertEqual(self.box.run(app, PRODUCT, "run", "main.aug").returncode, 2)
        self.refuse(".", "build", "absent", saying=["PROJECT", "no such folder"])
        self.refuse(self.box.write("library", {"export.aug": ""}), "build", saying=["PROJECT", "is a library"])


class ReuseTest(BuildTest):
    def settle(self, app, *arguments):
        """Builds until the stamps are in place: each is saved by the first run that finds its inputs at rest."""
        for _ in range(3):
            output = self.build(app, *arguments)
        self.assertTrue(self.is_cached(app, *arguments))
        return output

    def test_nothing_to_do_starts_no_program_and_reads_no_source(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        self.settle(app)
        trace = self.box.run(app, "strace", "-f", "-e", "trace=execve,openat", PRODUCT, "build",
                             env={"ASAN_OPTIONS": "detect_leaks=0"}).stderr  # The leak checker needs ptrace itself.
        self.assertEqual(trace.count("execve("), 1, trace)
        self.assertNotIn("main.aug", trace)

    def test_content_decides_and_time_does_not(self):
        app = self.box.application(HELLO)
        self.settle(app)
        os.utime(app / "main.aug", (1e9, 1e9))
        self.assertEqual(self.succeed(app, "build", "--progress").stderr, "Checking app\n")
        self.settle(app)
        self.box.application("print(value=2)\n")
        os.utime(app / "main.aug", (1e9, 1e9))
        self.assertEqual(self.succeed(app, "run").stdout, "2\n")
        self.box.application("print(value=2) // a remark\n")
        self.assertFalse(self.is_cached(app))
        self.assertTrue(self.is_cached(shutil.copytree(app, self.box.root / "copy/app")))

    def test_a_new_file_is_noticed(self):
        app = self.box.write("app", {"main.aug": HELLO, "inner/fine.aug": "fine():\n    pass\n"})
        for name in ("broken.aug", "inner/broken.aug"):
            self.settle(app)
            self.box.write(app, {name: "broken(\n"})
            self.refuse(app, "build", saying=[name])
            (app / name).unlink()

    def test_each_flag_counts(self):
        app = self.box.application(HELLO)
        for flags in (["--release"], ["--strip"], ["--backend", "c"], ["--emit", "lib"]):
            self.settle(app, "--out", "same")
            self.assertFalse(self.is_cached(app, "--out", "same", *flags), flags)
            self.assertFalse(self.is_cached(app, "--out", "same"), flags)

    def test_an_edit_of_a_local_dependency_is_noticed(self):
        def write(value):
            self.box.write("near", {"export.aug": "export near from api\n",
                                    "api.aug": f"near():\n    return {value}\n"})

        write(1)
        app = printing_application(self.box, {"near": "../near"})
        self.settle(app)
        write(2)
        self.assertEqual(self.succeed(app, "run").stdout, "2\n")

    def test_a_damaged_output_or_record_is_rebuilt(self):
        app = self.box.application(HELLO)
        output = self.settle(app)
        good = output.read_bytes()
        for spoil in (lambda: output.write_bytes(good[:-1] + b"x"), output.unlink, lambda: output.chmod(0o644),
                      lambda: Path(f"{output}.augmap.json").write_text("{")):
            spoil()
            self.assertFalse(self.is_cached(app))
            self.assertEqual(self.settle(app).read_bytes(), good)

    def test_a_stamp_that_is_cut_anywhere_near_its_end_is_ignored(self):
        app = self.box.application(HELLO)
        output = self.settle(app)
        (stamp,) = (app / ".aug-build/.state").glob("stamp-*")
        whole = stamp.read_bytes()
        for lost in (1, 2, len(str(output)), len(str(output)) + 1, len(str(output)) + 4):
            stamp.write_bytes(whole[:-lost])
            self.assertEqual(self.build(app), output)

    def test_concurrent_builds_compile_once(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        running = [subprocess.Popen([PRODUCT, "build", "--json"], cwd=app, env=self.box.env, stdout=subprocess.PIPE,
                                    stderr=subprocess.DEVNULL) for _ in range(6)]
        results = [json.loads(process.communicate()[0]) for process in running]
        self.assertEqual([result["cached"] for result in results].count(False), 1)
        self.assertEqual(self.box.output(".", results[0]["output"]), "42\n")

    def test_a_read_only_project_builds_in_a_temporary_folder(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        self.succeed(app, "install")
        before = snapshot(app)
        read_only = ["unshare", "--mount", "--map-root-user", "sh", "-c",
                     'mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && exec "$@"', app]
        if self.box.run(".", *read_only, "true").returncode != 0:
            self.skipTest("the kernel allows no mount namespace")
        self.assertEqual(self.box.output(".", *read_only, PRODUCT, "run", app), "42\n")
        self.assertEqual(list((self.box.root / "tmp").iterdir()), [])
        output = Path(self.box.output(".", *read_only, PRODUCT, "build", app).strip())
        self.assertEqual(self.box.output(".", output), "42\n")
        self.assertEqual(output.parent.stat().st_mode & 0o077, 0)
        self.assertEqual(snapshot(app), before)

    def test_a_toolchain_upgrade_keeps_the_pins_and_rebuilds(self):
        app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        old_library = self.build(app, "--emit", "lib", "--out", "../old/app.so")
        old_generator = self.tag(self.settle(app))["generator"]
        lock = (app / "aug.lock.json").read_text()
        self.box.publish_native("deep", 13)

        newer = self.box.write("newer", {"bin/august-pkg": PRODUCT.read_bytes()})
        (newer / "bin/august-pkg").chmod(0o755)
        shutil.copytree(TOOLCHAIN / "lib", newer / "lib")
        (newer / "libexec").symlink_to(TOOLCHAIN / "libexec")
        identity = dict(line.split() for line in (newer / "lib/august/identity").read_text().splitlines())
        identity.update(version="99.0.0", compiler=packages.digest(b"the next compiler"))
        self.box.write(newer, {"lib/august/identity": "".join(f"{key} {value}\n" for key, value in identity.items())})

        def upgraded(*arguments):
            return self.box.run(app, newer / "bin/august-pkg", *arguments)

        self.assertIn("LLVM_LOCK", upgraded("build", "--exact-toolchain").stderr)
        self.assertIn(f"its generator is {old_generator}", upgraded("run", old_library).stderr)
        result = upgraded("run")
        self.assertEqual((result.stdout, result.stderr.count("note:")), ("42\n", 1), result.stderr)
        self.assertNotEqual(self.tag(app / ".aug-build/app")["generator"], old_generator)
        self.assertEqual((app / "aug.lock.json").read_text(), lock)

        self.assertEqual(upgraded("update", "--toolchain").returncode, 0)
        moved = json.loads((app / "aug.lock.json").read_text())
        self.assertEqual((moved["git"], moved["native"]["toolchain"]["version"]), (json.loads(lock)["git"], "99.0.0"))
        self.assertEqual(upgraded("run", "--exact-toolchain").stdout, "42\n")
