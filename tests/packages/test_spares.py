"""Installed files that are links to the cache's spares: when they are, and that it never shows."""

import fcntl
import json
import os
import shutil

from tests.harness.sandbox import PRODUCT, remove, snapshot
from tests.packages.fixtures import PackageTest, library

MAIN = "import geo from geo\nprint(value=geo())\n"
FILES = {**library("geo"), "LICENSE": "free"}


class SparesTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.spares = self.box.cache / f"sources/spares-v1/{os.geteuid()}"
        self.first = self.installed_app(MAIN, "first", geo=self.box.publish("repositories/geo", FILES))
        self.sound = snapshot(self.folder_of(self.first, "geo"))
        self.reinstall(self.first)

    def reinstall(self, app, *prefix):
        remove(app / ".aug-packages")
        self.box.output(app, *prefix, PRODUCT, "install", "--frozen", "--offline")
        self.assertEqual(snapshot(self.folder_of(app, "geo")), self.sound)
        return app

    def checkout(self, name, *prefix):
        """Installs another copy of the first project."""
        app = shutil.copytree(self.first, self.box.root / name, ignore=shutil.ignore_patterns(".aug-*"))
        return self.reinstall(app, *prefix)

    def inodes(self, folder):
        return {path.stat().st_ino for path in folder.rglob("*") if path.is_file()}

    def installed(self, app):
        return self.inodes(self.folder_of(app, "geo"))

    def test_a_new_checkout_gets_the_files_of_one_that_is_gone(self):
        spares = self.inodes(self.spares)
        self.assertEqual((len(spares), self.installed(self.first)), (5, spares))
        remove(self.first / ".aug-packages")
        self.assertEqual(self.installed(self.checkout("second")), spares)

    def test_no_file_is_ever_in_two_projects(self):
        second = self.checkout("second")
        self.assertEqual(self.installed(second) & self.installed(self.first), set())
        (self.folder_of(self.first, "geo") / "src/api.aug").write_text(FILES["src/api.aug"].replace("1", "7"))
        self.assertEqual(snapshot(self.folder_of(second, "geo")), self.sound)
        for app in (second, self.first):
            self.assertEqual(self.succeed(app, "run", "--offline").stdout, "1\n")

    def test_an_edit_does_not_outlive_its_project(self):
        # The source digest leaves the licence out, and neither edit changes a size or a time.
        for name, text in (("src/api.aug", FILES["src/api.aug"].replace("1", "7")), ("LICENSE", "paid")):
            file = self.folder_of(self.first, "geo") / name
            status = file.stat()
            file.write_text(text)
            os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
        remove(self.first / ".aug-packages")
        second = self.checkout("second")
        self.assertEqual(self.installed(second), self.inodes(self.spares))
        self.assertEqual(self.succeed(second, "run", "--offline").stdout, "1\n")

    def test_whatever_else_stands_for_a_spare_is_passed_over(self):
        remove(self.first / ".aug-packages")
        link, folder, pipe, longer, _ = sorted(self.spares.glob("*/*"))
        link.symlink_to(link.rename(self.box.root / "elsewhere"))
        folder.unlink(), folder.mkdir()
        pipe.unlink(), os.mkfifo(pipe)
        longer.write_bytes(longer.read_bytes() + b"\n")
        second = self.checkout("second")
        self.assertFalse(any(path.is_symlink() for path in second.rglob("*")))
        self.succeed(second, "verify", "--offline")

    def test_permissions_are_those_of_a_new_file(self):
        for umask, mode in (("077", 0o600), ("022", 0o644)):
            self.reinstall(self.first, "sh", "-c", 'umask "$0" && exec "$@"', umask)
            files = [path for path in self.folder_of(self.first, "geo").rglob("*") if path.is_file()]
            self.assertEqual({path.stat().st_mode & 0o7777 for path in files}, {mode})

    def test_an_installed_project_needs_no_cache(self):
        remove(self.box.cache), remove(self.box.root / "repositories")
        self.assertEqual(self.succeed(self.first, "run", "--frozen", "--offline").stdout, "1\n")

    def test_pruning_takes_the_spares_that_no_lock_names(self):
        self.succeed(self.first, "cache", "prune", "--write")
        self.assertEqual(self.inodes(self.spares), self.installed(self.first))

        # The cache does not know where a project has moved to.
        moved = self.first.rename(self.box.root / "moved")
        removed = json.loads(self.succeed("home", "cache", "prune", "--write", "--json").stdout)["items"]
        self.assertEqual(([item["kind"] for item in removed].count("sources"), os.listdir(self.spares)), (2, []))
        self.assertEqual(snapshot(self.folder_of(moved, "geo")), self.sound)

    def test_files_are_written_while_another_install_has_the_spares(self):
        other = os.open(self.spares, os.O_RDONLY)
        self.addCleanup(os.close, other)
        fcntl.flock(other, fcntl.LOCK_EX)
        self.assertEqual(self.installed(self.reinstall(self.first)) & self.inodes(self.spares), set())

    def test_files_are_written_where_links_are_refused(self):
        tracer = ["strace", "-f", "-o", self.box.root / "trace", "-e", "inject=linkat:error=EXDEV"]
        if self.box.run(".", *tracer, "true").returncode != 0:
            self.skipTest("this machine does not allow tracing")
        self.box.env["ASAN_OPTIONS"] = "detect_leaks=0"  # The leak checker cannot run under a tracer.
        self.assertEqual(self.installed(self.reinstall(self.first, *tracer)) & self.inodes(self.spares), set())
        remove(self.spares)
        self.reinstall(self.first, *tracer)
        self.assertEqual(os.listdir(self.spares), [])

    def test_a_folder_that_others_may_enter_is_not_used(self):
        self.assertEqual(self.spares.stat().st_mode & 0o777, 0o700)
        self.spares.chmod(0o755)
        self.assertEqual(self.installed(self.reinstall(self.first)) & self.inodes(self.spares), set())

    def test_editing_a_local_package_leaves_no_spares_and_never_links_its_own_files(self):
        before = os.listdir(self.spares)
        app = self.app(MAIN, geo="../geo")
        for value in (2, 3):
            self.box.write("geo", library("geo", value))
            self.succeed(app, "install")
        self.assertEqual(os.listdir(self.spares), before)

        remove(app / ".aug-packages")
        self.succeed(app, "install")
        self.assertLess(self.installed(app), self.inodes(self.spares))
        self.assertEqual(self.inodes(self.box.root / "geo") & self.inodes(self.spares), set())
