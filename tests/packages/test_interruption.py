"""Kills, full disks, Ctrl-C and rival writers. strace stops the program at each system call that writes."""

import itertools
import os
import shutil
import signal
import subprocess
import threading
from collections import Counter

from tests.harness.sandbox import PRODUCT, remove, snapshot
from tests.packages.fixtures import PackageTest, library

# Opening a file changes the disk too, but a kill before the write that follows leaves the same state.
WRITES = "/^(mkdir|rename|unlink|rmdir|write$|fsync)"
NEEDS_SPACE = ("mkdir", "rename", "write", "fsync")


def declared(app):
    return {name: data for name, data in snapshot(app).items() if name in ("main.yaml", "aug.lock.json")}


class FaultTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.box.env["ASAN_OPTIONS"] = "detect_leaks=0"  # The leak checker cannot run under a tracer.
        self.box.write("config/august-pkg", {"config.toml": "parallelism = 1\n"})  # The tracer follows one thread.
        self.trace = self.box.root / "trace"
        if self.box.run(".", "strace", "-o", self.trace, "true").returncode != 0:
            self.skipTest("this machine does not allow tracing")
        for name in ("kept", "added"):
            self.box.write(name, library(name))
        self.original = self.installed_app(folder="original", kept="../kept")
        self.original_cache = self.box.root / "original-cache"

    def reset(self):
        app = self.box.root / "app"
        for copy, source in ((app, self.original), (self.box.cache, self.original_cache)):
            shutil.rmtree(copy, ignore_errors=True)
            if source.exists():
                shutil.copytree(source, copy)
        return app

    def traced(self, app, command, *options):
        return self.box.run(app, "strace", "-o", self.trace, "-e", f"trace={WRITES}", *options, PRODUCT, *command)

    def at_each_step(self, command, check):
        """Checks a fresh project for each writing call of the command, with the two states that it may end in."""
        if self.box.cache.exists():
            shutil.copytree(self.box.cache, self.original_cache, dirs_exist_ok=True)
        app = self.reset()
        old = declared(app)
        self.assertEqual(self.traced(app, command).returncode, 0)
        states = [old, declared(app)]
        self.assertNotEqual(*states)
        seen = Counter()
        for line in self.trace.read_text().splitlines():
            call, is_call, arguments = line.partition("(")
            seen[call] += 1
            if is_call and not line.startswith(("write(1,", "write(2,", "---")):
                with self.subTest(f"{call} {seen[call]}: {arguments[:120]}"):
                    check(self.reset(), call, seen[call], states)
        self.assertGreater(sum(seen.values()), 15)

    def assert_tidy(self, app):
        self.assertEqual([*app.glob(".aug-install*"), *app.glob(".aug-journal*"), *app.glob(".aug-packages/.aug-*")],
                         [])
        self.assertLessEqual(len(list(app.glob(".aug-packages/snapshots/*"))), 1)

    def survives_kills(self, *command, then=("install", "--frozen")):
        def check(app, call, number, states):
            killed = self.traced(app, command, "-e", f"inject={call}:signal=KILL:when={number}")
            self.assertEqual(killed.returncode, -signal.SIGKILL)
            self.assertIn(declared(app).get("aug.lock.json"), [state.get("aug.lock.json") for state in states])
            self.succeed(app, *then)
            self.assertIn(declared(app), states)
            self.assert_tidy(app)

        self.at_each_step(command, check)

    def test_a_killed_install(self):
        self.app(folder="original", kept="../kept", added="../added")
        self.survives_kills("install", then=["install"])

    def test_a_killed_add(self):
        self.survives_kills("add", "../added")

    def test_a_killed_first_add(self):
        remove(self.original)
        self.installed_app(folder="original")
        self.survives_kills("add", "../added")

    def test_a_killed_remove(self):
        self.succeed(self.original, "add", "../added")
        self.survives_kills("remove", "added")

    def test_a_killed_update(self):
        self.succeed(self.original, "add", self.publish("geo"))
        self.publish("geo", 2)
        self.survives_kills("install", "--update")

    def test_a_killed_change_of_two_requests(self):
        self.box.write("third", library("third"))
        self.survives_kills("add", "../added", "../third")

    def test_a_killed_upgrade(self):
        self.succeed(self.original, "add", self.publish("geo", version="1.0.0"))
        self.publish("geo", version="1.1.0")
        self.succeed(self.original, "upgrade", "--preview")
        self.survives_kills("upgrade")

    def test_a_full_disk_names_the_path_and_keeps_the_old_install(self):
        command = ["add", "../added"]
        def check(app, call, number, states):
            if not call.startswith(NEEDS_SPACE):
                return
            result = self.traced(app, command, "-e", f"inject={call}:error=ENOSPC:when={number}")
            if result.returncode != 0:
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, f"`{app}.*`\n.*No space left")
            self.assertIn(declared(app), states if result.returncode else states[1:])
            self.assert_tidy(app)
            self.assertIn("Checked", self.succeed(app, "install", "--frozen").stderr)

        self.at_each_step(command, check)

    def test_files_are_synced_before_they_are_renamed(self):
        self.traced(self.reset(), ["add", "../added"])
        calls = [line for line in self.trace.read_text().splitlines() if line.startswith(("fsync", "rename", "write"))]
        for name in ("main.yaml", "aug.lock.json"):
            (before,) = [earlier for earlier, call in itertools.pairwise(calls)
                         if call.startswith("rename") and f'/{name}"' in call]
            self.assertTrue(before.startswith("fsync"), before)

    def test_an_edit_made_after_a_kill_is_not_undone(self):
        app = self.reset()
        self.traced(app, ["add", "../added"], "-e", "inject=fsync:signal=KILL:when=4")
        self.assertTrue((app / ".aug-journal.json").exists())
        edited = (app / "main.yaml").read_text() + "# Mine\n"
        self.box.write(app, {"main.yaml": edited})
        self.succeed(app, "install")
        self.assertEqual((app / "main.yaml").read_text(), edited)


class RivalTest(PackageTest):
    def start(self, app, *command):
        process = subprocess.Popen([PRODUCT, *command], cwd=app, env=self.box.env, stderr=subprocess.PIPE, text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_ctrl_c_removes_staging(self):
        asked, released = threading.Event(), threading.Event()
        self.addCleanup(released.set)
        self.box.server.serve("/geo.git/info/refs", lambda exchange: (asked.set(), released.wait()))
        app = self.app()
        process = self.start(app, "add", f"{self.box.server.url}/geo.git")
        self.assertTrue(asked.wait(120))
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(30), -signal.SIGINT)
        self.assertEqual((os.listdir(app), list(self.box.cache.rglob(".staging*"))), (["main.aug"], []))

    def test_simultaneous_adds_all_take_effect(self):
        app = self.app()
        names = [f"p{index}" for index in range(6)]
        running = [self.start(app, "add", self.box.write(name, library(name))) for name in names]
        self.assertEqual([process.wait(120) for process in running], [0] * len(names))
        self.assertEqual(list(self.lock(app)["roots"]), names)
        self.succeed(app, "install", "--frozen")

    def test_the_original_toolchains_lock_is_respected_while_its_owner_lives(self):
        app = self.app()
        owner = subprocess.Popen(["sleep", "600"])
        self.addCleanup(owner.kill)
        self.box.write(app, {".aug-install.lock/owner-11111111-1111-4111-8111-111111111111": str(owner.pid)})
        process = self.start(app, "install")
        self.assertIn("Waiting", process.stderr.readline())
        owner.kill()
        owner.wait()
        self.assertEqual(process.wait(120), 0)
        self.assertFalse((app / ".aug-install.lock").exists())
