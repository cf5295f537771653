"""Building into a folder that holds other programs and the user's own files, and builds that do not finish."""

import fcntl
import shutil

from tests.build.fixtures import BuildTest, printing_application
from tests.harness.sandbox import PRODUCT, snapshot


class OutputFolderTest(BuildTest):
    def setUp(self):
        super().setUp()
        self.out = self.box.write("out", {})

    def over(self, value):
        """Points the one application at a `libdeep.so.1` that returns the value."""
        return printing_application(self.box, {"deep": self.box.publish_native("deep", value, f"0.{value}.0")})

    def prints(self, program):
        return int(self.box.output(".", program))

    def libraries(self):
        return [file.relative_to(self.out).parts[0] for file in sorted(self.out.rglob("libdeep.so.1"))]

    def test_each_program_keeps_its_build_of_a_library(self):
        first = self.build(self.over(1), "--out", self.out / "first")
        app = self.over(2)
        second = self.build(app, "--out", self.out / "second")
        loadable = self.build(app, "--out", self.out / "second.so", "--emit", "lib")
        self.assertEqual((self.prints(first), self.prints(second)), (1, 2))
        self.assertEqual(self.succeed(".", "run", loadable).stdout, "2\n")
        self.assertEqual(second.read_bytes(), self.build(app, "--out", "../alone/second").read_bytes())

        # An edit links against the private copy, and an upgrade frees what nothing uses.
        self.box.write(app, {"main.aug": "import deep from deep\nprint(value=deep() * 10)\n"})
        self.assertEqual(self.prints(self.build(app, "--out", second)), 20)
        loadable.unlink()
        app = self.over(3)
        self.assertEqual([self.prints(self.build(app, "--out", output)) for output in (first, second)], [3, 3])
        self.assertEqual(self.libraries(), ["lib"])

    def test_a_copy_of_a_program_keeps_its_libraries_until_it_goes(self):
        program = self.build(self.over(1), "--out", self.out / "app")
        backup = shutil.copy(program, self.out / "app.old")
        self.build(self.over(2), "--out", program)
        self.assertEqual((self.prints(backup), self.prints(program)), (1, 2))

        (self.out / "app.old").unlink()
        self.assertEqual(self.prints(self.build(self.over(3), "--out", program)), 3)
        self.assertEqual(self.libraries(), ["lib"])

    def test_the_user_s_library_is_neither_replaced_nor_removed(self):
        same = (self.build(self.over(1)).parent / "lib/libdeep.so.1").read_bytes()
        for name, own in {"different": b"The only copy.\n", "same": same}.items():
            with self.subTest(name):
                out = self.box.write(name, {"lib/libdeep.so.1": own})
                for value in (1, 2):
                    self.assertEqual(self.prints(self.build(self.over(value), "--out", out / "app")), value)
                self.build(self.box.write("app", {"main.aug": "", "main.yaml": ""}), "--out", out / "app")
                self.assertEqual([file.read_bytes() for file in out.rglob("libdeep*")], [own])

    def test_any_output_can_be_rebuilt_in_the_build_folder(self):
        old = self.build(self.over(1), "--out", "old")
        app = self.over(2)
        self.assertEqual((self.succeed(app, "run").stdout, self.prints(old)), ("2\n", 1))

        # An object is linked against `lib/`, so it takes that from the stale output.
        self.assertIn("removed `old`", self.succeed(app, "build", "--emit", "obj").stderr)
        (private,) = old.parent.glob("private-*/lib/libdeep.so.1")
        self.assertEqual((old.parent / "lib/libdeep.so.1").read_bytes(), private.read_bytes())
        self.assertFalse(old.exists())

    def test_an_object_is_refused_where_lib_is_taken(self):
        self.build(self.over(1), "--out", self.out / "first")
        before = snapshot(self.out)
        self.refuse(self.over(2), "build", "--emit", "obj", "--out", self.out / "app.o", saying=["OUTPUT", "`first` uses"])
        self.assertEqual(snapshot(self.out), before)

    def test_an_output_replaces_outputs_and_nothing_else(self):
        app = self.box.application("print(value=1)\n")
        self.box.write(self.out, {"made": ""})
        for kind in ("exe", "ir", "llvm", "obj", "lib", "exe"):
            self.build(app, "--emit", kind, "--out", self.out / "made")
            (self.out / "made.augmap.json").unlink()

        self.build(app, "--out", self.out / "made")
        shutil.copy("/bin/true", self.out / "tool")
        before = snapshot(self.box.write(self.out, {"made": "Notes, where an output once was.\n"}))
        for name in ("made", "tool"):
            self.refuse(app, "build", "--out", self.out / name, saying=["OUTPUT", "not the output of a build"])
            self.box.write(app, {"main.yaml": f"output: {self.out / name}\n"})
            self.refuse(app, "run", saying=["OUTPUT"])
        self.assertEqual(snapshot(self.out), before)

    def test_a_build_that_is_stopped_at_any_rename_or_removal_is_made_good(self):
        old, new = self.over(1), printing_application(self.box, {"wide": self.box.publish_native("wide", 2)}, "new")
        expected = snapshot(self.build(new, "--out", "../expected/app").parent)
        self.build(old, "--out", "../start/app")

        for call, signal in (("rename", "KILL"), ("unlink", "KILL"), ("unlink", "TERM")):
            for count in range(1, 100):
                shutil.rmtree(self.out)
                shutil.copytree(self.box.root / "start", self.out)
                killer = ["strace", "-o", "/dev/null", "-e", f"inject=/^{call}:signal={signal}:when={count}"]
                if self.box.run(new, *killer, PRODUCT, "build", "--out", self.out / "app",
                                env={"ASAN_OPTIONS": "detect_leaks=0"}).returncode == 0:
                    break
                self.build(new, "--out", self.out / "app")
                left = {path: data for path, data in snapshot(self.out).items() if not path.startswith(".aug-staging-")}
                self.assertEqual(left, expected, f"{signal} at {call} {count}")
            self.assertTrue(3 < count < 99, count)

    def test_staging_folders_go_once_their_writers_have(self):
        app = self.over(1)
        for command, parent in ((["build", "--out", self.out / "app"], self.out),
                                (["bundle", "--out", self.out / "bundle"], self.out)):
            self.box.write(parent, {".aug-staging-dead/files/part": "x", ".aug-staging-live/lock": ""})
            with open(parent / ".aug-staging-live/lock") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                self.succeed(app, *command)
            self.assertEqual([folder.name for folder in parent.glob(".aug-*")], [".aug-staging-live"])

    def test_a_disk_that_fills_during_the_link_is_named(self):
        app = self.box.application("print(value=1)\n")
        on_small_disk = ["unshare", "--mount", "--map-root-user", "sh", "-c",
                         'mount -t tmpfs -o size=24k none "$0" && exec "$@"', self.out]
        if self.box.run(".", *on_small_disk, "true").returncode != 0:
            self.skipTest("the kernel allows no mount namespace")

        for flags in ([], ["--target", "aarch64-apple-darwin"]):
            result = self.box.run(app, *on_small_disk, PRODUCT, "build", "--out", self.out / "app", *flags)
            self.assertEqual(result.returncode, 1, result.stderr)
            self.assertRegex(result.stderr, "/program`\n.*No space left")
