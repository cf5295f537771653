"""The store under concurrent use, kills, damage, odd file systems and pruning."""

import json
import os
import signal
import subprocess
import threading

from tests.harness import packages
from tests.harness.sandbox import PRODUCT, remove, snapshot
from tests.store.fixtures import ARCHIVE, FILES, LIBRARY, StoreTest, in_turn, status, wait_until

# The leak checker of a sanitized build cannot run under a tracer.
TRACED = {"ASAN_OPTIONS": "detect_leaks=0"}


class StoreUse(StoreTest):
    def held_download(self):
        """A route that sends half of the archive, and the rest once the returned event is set."""
        release = threading.Event()
        self.addCleanup(release.set)

        def route(exchange):
            exchange.begin(200, {"Content-Length": str(len(ARCHIVE))})
            exchange.wfile.write(ARCHIVE[:50_000])
            release.wait()
            exchange.wfile.write(ARCHIVE[50_000:])
        return route, release

    def traced(self, *options, arguments=("install",)):
        return self.box.run("app", "strace", "-f", "-o", self.box.root / "trace", *options, PRODUCT, *arguments, env=TRACED)

    def unprivileged(self, *arguments):
        """Runs august-pkg so that permissions bind it, even as root."""
        prefix = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"] if os.geteuid() == 0 else []
        return self.box.run("app", *prefix, PRODUCT, *arguments)

    def installed(self):
        app = self.depend()
        self.succeed("app", "install")
        return app


class SharingTest(StoreUse):
    def test_h24_h28_eight_installs_share_one_download_and_report_the_wait(self):
        route, release = self.held_download()
        requests = self.package(route=route)
        running = [self.start(self.box.application("", requests, f"app{index}").name, "install") for index in range(8)]
        wait_until(lambda: sum("Waiting for another process" in log.read_text() for _, log in running) == 7)
        release.set()
        self.assertEqual([process.wait() for process, _ in running], [0] * 8)
        self.assertEqual(len(self.box.server.log), 1)
        self.assert_stored()

    def test_a_warm_store_needs_no_child_process(self):
        remove(self.installed() / ".aug-packages")
        self.assertEqual(self.traced("-e", "trace=execve,connect").returncode, 0)
        self.assertEqual((self.box.root / "trace").read_text().count("("), 1)

    def test_h25_a_kill_at_each_step_leaves_no_partial_entry(self):
        app = self.depend()
        staged = self.store / "staging" / self.entry().name
        steps = [("mkdir", staged), ("write", staged / "archive"), ("write", staged / "files" / LIBRARY),
                 ("write", staged / "files/files.json"), ("write", staged / "index"), ("rename", staged)]
        for call, path in steps:
            with self.subTest(call=call, path=path):
                remove(self.store)
                killed = self.traced("-P", path, "-e", f"inject=/^{call}:signal=KILL")
                self.assertIn("killed by signal 9", killed.stderr)
                self.assertFalse(self.entry().exists())
                self.succeed(app, "install")
                self.assert_stored()

    def test_ctrl_c_removes_staging(self):
        self.depend(route=self.held_download()[0])
        process, _ = self.start("app", "install")
        wait_until(lambda: self.box.server.log)
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(20), -signal.SIGINT)
        self.assertEqual([*self.store.glob("staging/*"), *self.store.glob("entries/*")], [])

    def test_h14_a_long_retry_after_is_capped_and_can_be_interrupted(self):
        self.depend(route=status(503, {"Retry-After": "86400"}))
        process, log = self.start("app", "install")
        wait_until(lambda: "trying again in 60 s" in log.read_text())
        process.terminate()
        self.assertEqual(process.wait(20), -signal.SIGTERM)

    def test_h25_a_download_does_not_outlive_its_killed_command(self):
        self.configure("idle-timeout = 600\n")
        self.depend(route=in_turn(self.held_download()[0], ARCHIVE))
        process, _ = self.start("app", "install")
        wait_until(lambda: self.box.server.log)
        process.kill()
        process.wait()
        self.assertEqual(self.start("app", "install")[0].wait(60), 0)
        self.assert_stored()

    def test_h26_a_read_only_store(self):
        app = self.installed()
        remove(app / ".aug-packages")
        subprocess.run(["chmod", "-R", "a-w", self.box.cache], check=True)
        before = snapshot(self.box.cache)
        for arguments in (["install", "--frozen"], ["verify"]):
            result = self.unprivileged(*arguments)
            self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(snapshot(self.box.cache), before)
        self.depend(ARCHIVE + b"\0")
        self.assertRegex(self.unprivileged("install").stderr, "(?s)Permission denied.*AUG_NATIVE_ARTIFACT_CACHE")

    def test_h26_damage_in_a_read_only_store_is_named(self):
        self.installed()
        (self.entry() / "files/share/notes.txt").write_text("Edited.")
        subprocess.run(["chmod", "-R", "a-w", self.box.cache], check=True)
        self.assertRegex(self.unprivileged("verify").stderr, "(?s)cannot repair.*`share/notes.txt` has changed")

    def test_h27_nothing_is_renamed_into_the_store_from_outside_it(self):
        self.depend()
        self.assertEqual(self.traced("-s", "999", "-e", "trace=/^rename").returncode, 0)
        moves = [line for line in (self.box.root / "trace").read_text().splitlines() if str(self.store) in line]
        self.assertEqual({line.count(str(self.store)) for line in moves}, {2})

    def test_h28_locks_are_opened_for_writing_and_their_absence_is_explained(self):
        self.depend()
        lock = self.store / "locks" / self.entry().name
        for error in ("ENOLCK", "ENOSYS"):
            result = self.traced("-P", lock, "-e", f"inject=flock:error={error}")
            self.assertRegex(result.stderr, "(?s)demo@0.1.0.*does not support locks")
            self.assertIn("O_RDWR", (self.box.root / "trace").read_text())

    def test_h29_a_full_disk_keeps_the_previous_install(self):
        app = self.installed()
        before = snapshot(app)
        newer = ARCHIVE + b"\0"
        self.depend(newer)
        for name in ("archive", "files/" + LIBRARY, "index"):
            path = self.store / "staging" / packages.digest(newer) / name
            result = self.traced("-P", path, "-e", "inject=write:error=ENOSPC")
            self.assertRegex(result.stderr, f"(?s){path}.*No space left.*free some disk space")
            self.assertEqual((app / "aug.lock.json").read_bytes(), before["aug.lock.json"])
            self.assert_stored()
        self.depend()
        self.succeed("app", "verify", "--offline")

    def test_h23_modes_play_no_part(self):
        app = self.depend()
        subprocess.run([PRODUCT, "install"], cwd=app, env=self.box.env, umask=0o077, check=True, capture_output=True)
        self.assertNotIn("repaired", self.succeed("app", "verify").stderr)
        subprocess.run(["chmod", "-R", "777", self.store], check=True)
        self.assertNotIn("repaired", self.succeed("app", "verify").stderr)

    def test_offline_lists_every_missing_artifact(self):
        self.box.application(requests=self.package("one") | self.package("two", ARCHIVE + b"\0"))
        self.refuse("app", "install", "--offline", saying=["NATIVE_OFFLINE", "one@0.1.0", "two@0.1.0"])
        self.assertEqual(self.box.server.log, [])

    def test_two_packages_may_share_an_archive(self):
        self.box.application(requests=self.package("one") | self.package("two"))
        self.succeed("app", "install")
        self.assertEqual(len(self.box.server.log), 1)


class RepairTest(StoreUse):
    def test_verify_repairs_every_kind_of_damage_offline(self):
        self.installed()
        files = self.entry() / "files"
        notes = files / "share/notes.txt"
        for damage, saying in ((lambda: notes.write_bytes(b"Nodes.\n"), "`share/notes.txt` has changed"),
                               (notes.unlink, "`share/notes.txt` is missing"),
                               (lambda: (notes.unlink(), notes.mkdir()), "`share/notes.txt` is missing"),
                               (lambda: (notes.unlink(), notes.symlink_to("../files.json")), "has changed"),
                               ((files / "stray").touch, "`stray` does not belong"),
                               (lambda: remove(files), "cannot be listed"),
                               (lambda: os.truncate(self.entry() / "index", 100), "index")):
            with self.subTest(saying=saying):
                damage()
                self.assertIn(saying, self.succeed("app", "verify", "--offline").stderr)
                self.assert_stored()
        self.assertEqual(json.loads(self.succeed("app", "verify", "--json").stdout)["artifacts"][0]["repaired"], [])

    def test_without_its_archive_an_entry_is_fetched_again_or_named(self):
        self.installed()
        (self.entry() / "archive").write_bytes(b"rot")
        (self.entry() / "files" / LIBRARY).write_bytes(b"rot")
        self.refuse("app", "verify", "--offline", saying=["NATIVE_OFFLINE", "demo@0.1.0", LIBRARY, "help:"])
        self.succeed("app", "verify")
        self.assert_stored()

    def test_install_mends_a_library_that_was_cut(self):
        remove(self.installed() / ".aug-packages")
        os.truncate(self.entry() / "files" / LIBRARY, 0)
        self.assertIn("repaired", self.succeed("app", "install", "--offline").stderr)
        self.assert_stored()

    def test_install_mends_a_wrong_size_in_the_index(self):
        remove(self.installed() / ".aug-packages")
        index = self.entry() / "index"
        sound = index.read_text()
        index.write_text(sound.replace(" 100000 ", " 100001 "))
        self.succeed("app", "install", "--offline")
        self.assertEqual(index.read_text(), sound)

    def test_h30_an_edit_in_the_project_stays_there(self):
        (source,) = self.installed().rglob("api.aug")
        before = snapshot(self.box.cache)
        source.write_text("Edited.")
        self.refuse("app", "verify", saying=["demo@0.1.0", "august-pkg install"])
        self.assertEqual(snapshot(self.box.cache), before)
        self.succeed("app", "install")
        self.succeed("app", "verify")

    def test_cache_native_verifies_like_a_download(self):
        self.depend(route=status(404))
        self.box.write(".", {"good.tgz": ARCHIVE, "bad.tgz": ARCHIVE[:-1]})
        command = ["package", "cache-native", "--artifact", packages.HOST, "--archive"]
        self.succeed("demo", *command, "../good.tgz")
        self.refuse("demo", *command, "../bad.tgz", saying=["NATIVE_INTEGRITY", packages.digest(ARCHIVE[:-1])])
        self.succeed("app", "install", "--offline")
        self.assert_stored(ARCHIVE, FILES)


class PruneTest(StoreUse):
    def unused(self, *arguments):
        return [item["kind"] for item in json.loads(self.succeed(".", "cache", "prune", "--json", *arguments).stdout)["items"]]

    def test_only_what_no_project_names_is_removed(self):
        app = self.installed()
        other = self.box.application("", {"old": self.box.publish_native("old")}, "other")
        self.succeed(other, "install")
        self.assertEqual(self.unused("--write"), [])
        remove(other)
        (self.store / "staging/left").mkdir()
        for path in self.box.cache.glob("sources/git-v1/url_*/*"):
            os.utime(path, (0, 0))
        before = snapshot(self.box.cache)
        self.assertEqual(self.unused(), ["artifact", "sources", "download", "leftover"])
        self.assertEqual(snapshot(self.box.cache), before)
        self.assertEqual(len(self.unused("--write")), 4)
        self.assertEqual(self.unused(), [])
        self.assertEqual(list(self.store.glob("entries/*")), [self.entry()])
        self.succeed(app, "verify", "--offline")

    def test_a_followed_branch_keeps_only_its_last_commit(self):
        for number in range(3):
            request = self.box.publish("followed", {"export.aug": "\n" * number}).replace("#v0.1.0", "#main")
            self.succeed(self.box.application("", {"followed": request}), "update")
        self.box.write(self.box.cache / "sources/git-v1/.staging-killed", {"pack": "half"})
        self.assertEqual(self.unused("--write"), ["sources"] * 2 + ["download"] * 2 + ["leftover"])
        kept = [path.name for path in self.box.cache.glob("sources/git-v1/*/*") if path.is_dir()]
        self.assertEqual(kept, [self.box.git("followed", "rev-parse", "HEAD")])

    def test_only_old_scratch_of_a_dead_process_is_cleared(self):
        finished = subprocess.Popen(["true"])
        finished.wait()
        dead, alive = (f"august-pkg-scratch-{pid}-abcdef" for pid in (finished.pid, os.getpid()))
        for name in (dead, alive, "august-backup"):
            os.utime(self.box.write(f"tmp/{name}", {"file": ""}), (0, 0))
        self.box.write(f"tmp/{dead}-fresh", {})
        self.assertEqual(self.unused("--write"), ["leftover"])
        self.assertEqual(set(os.listdir(self.box.root / "tmp")), {alive, "august-backup", f"{dead}-fresh"})

    def test_a_project_that_cannot_be_read_still_counts(self):
        closed = self.box.application("", {"demo": str(self.box.root / self.package()["demo"][3:])}, "closed/app")
        self.succeed(closed, "install")
        self.box.write("app", {})
        for path in (closed.parent, closed / "aug.lock.json", next(self.store.glob("projects/*"))):
            mode = path.stat().st_mode
            path.chmod(0)
            result = self.unprivileged("cache", "prune", "--write")
            path.chmod(mode)
            self.assertIn("note: cannot read", result.stderr)
            self.assertEqual(self.unused(), [])
            self.assert_stored()

    def test_a_folder_that_cannot_be_renamed_is_removed_in_place(self):
        remove(self.installed())
        self.box.write("app", {})
        result = self.traced("-e", "inject=/^rename:error=EXDEV", arguments=("cache", "prune", "--write"))
        self.assertEqual((result.returncode, list(self.store.glob("entries/*"))), (0, []), result.stderr)

    def test_h31_prune_waits_for_an_install(self):
        route, release = self.held_download()
        self.depend(route=route)
        install, _ = self.start("app", "install")
        wait_until(lambda: self.box.server.log)
        prune, log = self.start("home", "cache", "prune", "--write")
        wait_until(lambda: "Waiting for the commands that are using the caches" in log.read_text())
        release.set()
        self.assertEqual((install.wait(), prune.wait()), (0, 0))
        self.assert_stored()
