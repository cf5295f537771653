"""The lock: compatibility, targets, merges, the toolchain, and keeping the installed copy true to it."""

import fcntl
import json
import os
import random
import time

from tests.harness import packages
from tests.harness.sandbox import published_samples, remove
from tests.packages.fixtures import PackageTest, bare_library, library

FOREIGN = "macos-arm64"
FOREIGN_KEY = "aarch64-apple-darwin/macos14"
HOST_KEY = f"{packages.HOST_TRIPLE}/glibc"


class LockTest(PackageTest):
    def rewrite(self, app, change):
        lock = self.lock(app)
        change(lock)
        self.box.write(app, {"aug.lock.json": packages.pretty(lock)})

    def text(self, app):
        return (app / "aug.lock.json").read_bytes()


class CompatibilityTest(LockTest):
    def test_digests_and_paths_are_the_original_toolchains(self):
        manifest = '{"format":1,"name":"tiny","version":"0.1.0","compiler":"1.0.0","source":"."}'
        self.box.write("tiny", {"export.aug": "", "aug-package.json": manifest})
        (entry,) = self.lock(self.installed_app(tiny="../tiny"))["packages"]
        self.assertEqual(entry["digest"], "1f31b046c93d7e644ac52811ba511c546f0e1000cbb4633ff756cffbfbe48b91")
        self.assertEqual(entry["path"], "snapshots/8a7146becad45a66c45dbcf6974370309fde2285e59a55cbeb24afc1c3e3faec"
                                        "/packages/url_adbf391218ecc01db5bc")

    def test_published_locks_are_read_and_their_pins_kept(self):
        for sample in sorted((published_samples() / "locks").iterdir()):
            with self.subTest(sample.name):
                lock = self.lock(sample)
                (pin,) = lock["git"]
                app = self.app(f'import everything from "{pin["request"]}"\n', sample.name)
                self.box.write(app, {"aug.lock.json": self.text(sample)})
                self.assertIn(f"aug-zlib@{lock['packages'][0]['version']} ({pin['commit'][:12]})",
                              self.succeed(app, "tree").stdout)
                for flags in ([], ["--frozen"]):
                    self.refuse_unchanged(app, "install", "--offline", *flags, saying=[f"commit {pin['commit'][:12]}"])

    def test_an_old_lock_installs_frozen_at_its_level_and_upgrades_with_its_pins(self):
        request = self.box.publish("repositories/geo", bare_library("geo"))
        app = self.app("import geo from geo\nprint(value=geo())\n", geo=request)
        config = (app / "main.yaml").read_text()
        self.box.write(app, {"main.yaml": config + "compiler: 0.21.0\n"})
        self.succeed(app, "install")
        old = self.lock(app)
        del old["native"]
        old_text = packages.pretty(old).replace(old["roots"]["geo"].rpartition("packages/")[0], "")
        self.box.write(app, {"main.yaml": config, "aug.lock.json": old_text})
        self.box.publish("repositories/geo", bare_library("geo", 2))
        self.forget(app)

        self.succeed(app, "install", "--frozen")
        self.assertEqual(self.succeed(app, "run").stdout, "1\n")
        self.assertEqual(self.text(app).decode(), old_text)
        self.assertIn('"compiler": "0.21.0"', (self.folder_of(app, "geo") / "aug-package.json").read_text())
        self.succeed(app, "install")
        self.assertEqual((self.lock(app)["compiler"], self.lock(app)["git"]), ("1.0.0", old["git"]))
        self.assertFalse((app / ".aug-packages/packages").exists())

    def test_a_lock_of_an_earlier_unknown_level_is_replaced_aloud_and_keeps_its_pins(self):
        app = self.installed_app(geo=self.publish("geo"))
        ours = self.lock(app)
        self.publish("geo", 2)
        self.box.write(app, {"aug.lock.json": packages.pretty({**ours, "compiler": "0.20.0"})})
        self.refuse_unchanged(app, "install", "--frozen", saying=["language level 0.20.0"])
        self.assertIn("warning: `aug.lock.json` is for language level 0.20.0", self.succeed(app, "check").stderr)
        self.assertEqual(self.lock(app), ours)

    def test_a_lock_of_a_later_level_is_replaced_only_on_request(self):
        app = self.installed_app(geo=self.publish("geo"))
        ours = self.lock(app)
        self.publish("geo", 2)
        self.box.write(app, {"aug.lock.json": packages.pretty({**ours, "compiler": "1.1.0", "unknown": 1})})
        for command in (["check"], ["install"], ["install", "--frozen"], ["update"], ["remove", "geo"]):
            self.refuse_unchanged(app, *command, saying=["language level 1.1.0", "update --toolchain"])
        self.succeed(app, "update", "--toolchain")
        self.assertEqual(self.lock(app), ours)

    def test_files_as_people_save_them_give_the_same_lock(self):
        def saved(text):
            return "\ufeff" + text.replace("\n", "\r\n")

        files = library("geo")
        self.box.write("geo", files)
        clean = self.installed_app(geo="../geo")
        self.box.write("geo", {"aug-package.json": saved(files["aug-package.json"])})
        app = self.box.write("saved", {"main.aug": saved("\n"),
                                       "main.yaml": saved("# Ours\n\npackages:\n    geo: '../geo'  # near\n")})
        self.succeed(app, "install")
        self.assertEqual(self.text(app), self.text(clean))
        self.box.write(app, {"aug.lock.json": saved(self.text(clean).decode())})
        before = self.text(app)
        for flags in (["--frozen"], []):
            self.succeed(app, "install", *flags)
        self.assertEqual(self.text(app), before)

    def test_bad_locks_are_refused_and_left_alone(self):
        app = self.installed_app(geo=self.publish("geo"))
        good = self.text(app).decode()
        lock = json.loads(good)
        cases = {
            "is empty": "",
            "not valid JSON": good[:len(good) // 2],
            "has format 2": json.dumps({**lock, "format": 2}),
            "`native` in `aug.lock.json` has format 3": json.dumps({**lock, "native": {"format": 3}}),
            "packages[0].path": good.replace("snapshots/", "../snapshots/"),
            "git[0].commit": good.replace(lock["git"][0]["commit"], "--upload-pack=x"),
            "git[0].repository": good.replace('"repository": "file:', '"repository": "ssh:'),
            "roots.geo": json.dumps({**lock, "packages": []}),
            "differ from the lock": good.replace(lock["packages"][0]["digest"], "0" * 64),
        }
        for saying, text in cases.items():
            with self.subTest(saying):
                self.box.write(app, {"aug.lock.json": text})
                self.refuse_unchanged(app, "install", saying=["PACKAGE_LOCK", saying])


class TargetTest(LockTest):
    def everywhere(self, name, version="0.1.0", targets=tuple(packages.TARGETS)):
        contents = self.box.compile_library(f"lib{name}.so.1", packages.constant_adapter(name, 1))
        return self.publish_native(name, [self.artifact(name, target, contents) for target in targets], version)

    def test_one_install_locks_every_target_and_downloads_one(self):
        targets = self.lock(self.installed_app(deep=self.everywhere("deep")))["native"]["targets"]
        self.assertEqual(len(targets), 3)
        self.assertEqual(targets[FOREIGN_KEY]["target"]["minimumOS"], "14.0")
        self.assertEqual([request.path for request in self.box.server.log], [f"/deep-{packages.HOST}.tar.gz"])

    def test_a_teammates_entries_stay_byte_for_byte(self):
        app = self.installed_app(deep=self.everywhere("deep"))

        def as_written_elsewhere(lock):
            lock["native"]["targets"][FOREIGN_KEY]["target"]["minimumOS"] = "26.0"
            lock["native"]["compilers"] = {"darwin-arm64": {"version": "1.0.0"}}
            del lock["native"]["targets"][HOST_KEY]
        self.rewrite(app, as_written_elsewhere)
        theirs = self.lock(app)["native"]
        self.refuse_unchanged(app, "install", "--frozen", saying=["NATIVE_LOCK"])
        self.succeed(app, "add", self.publish("geo"))
        ours = self.lock(app)["native"]
        self.assertEqual((ours["targets"][FOREIGN_KEY], ours["compilers"]),
                         (theirs["targets"][FOREIGN_KEY], theirs["compilers"]))
        self.assertIn(HOST_KEY, ours["targets"])

    def test_a_package_that_takes_a_target_away_is_named(self):
        app = self.installed_app(deep=self.everywhere("deep"))
        said = self.succeed(app, "add", self.everywhere("narrow", targets=[packages.HOST])).stderr
        self.assertIn("the lock loses aarch64-apple-darwin: there is no artifact of `narrow@0.1.0`", said)
        self.assertEqual(list(self.lock(app)["native"]["targets"]), [HOST_KEY])
        self.refuse_unchanged(app, "add", self.everywhere("alien", targets=[FOREIGN]),
                              saying=["NATIVE_TARGET", "app -> alien@0.1.0"])

    def test_the_lock_names_the_lowest_floor_whatever_the_host(self):
        artifacts = [self.artifact(f"deep{floor}", id=floor, target=packages.HOST) for floor in ("2.28", "2.17")]
        for artifact in artifacts:
            artifact["target"]["minimumLibc"] = artifact["id"]
        entry = self.lock(self.installed_app(deep=self.publish_native("deep",
                                                                      artifacts)))["native"]["targets"][HOST_KEY]
        self.assertEqual((entry["target"]["minimumLibc"], entry["packages"][0]["artifact"]["id"]), ("2.17", "2.17"))

    def test_a_native_library_lists_itself_last(self):
        request = self.everywhere("deep")
        folder = self.box.write("own", packages.constant_package("own", [self.artifact("own")],
                                                                 dependencies={"deep": request}))
        self.succeed(folder, "install")
        entries = self.lock(folder)["native"]["targets"][HOST_KEY]["packages"]
        self.assertEqual([entry["sourcePackage"] for entry in entries], ["deep@0.1.0", "own@0.1.0"])
        self.succeed(folder, "remove", "deep")
        self.assertEqual(json.loads((folder / "aug-package.json").read_text())["dependencies"], {})

    def test_only_update_moves_the_toolchain(self):
        request = self.publish("geo")
        app = self.installed_app(geo=request)
        current = self.lock(app)
        self.rewrite(app, lambda lock: lock["native"]["toolchain"].update(version="0.0.1"))
        self.publish("geo", 2)
        self.succeed(app, "add", self.publish("side"))
        self.succeed(app, "remove", "side")
        self.assertEqual(self.lock(app)["native"]["toolchain"]["version"], "0.0.1")
        self.assertIn("august-pkg 0.0.1", self.succeed(app, "build").stderr)
        self.refuse(app, "build", "--exact-toolchain", saying=["LLVM_LOCK"])
        self.succeed(app, "update", "--toolchain")
        self.assertEqual(self.lock(app), current)


class MergeTest(LockTest):
    def merge(self, style, ours, theirs):
        """Runs a command on each of two branches, and merges them as far as git can."""
        app = self.box.root / "app"
        self.box.publish(app, {".gitignore": ".aug-*\n"}, "base")
        self.box.git(app, "switch", "--quiet", "--create", "theirs")
        self.succeed(app, *theirs)
        self.box.publish(app, {}, "theirs-done")
        self.box.git(app, "switch", "--quiet", "main")
        self.succeed(app, *ours())
        self.box.publish(app, {}, "ours-done")
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        self.box.run(app, "git", *identity, "-c", f"merge.conflictStyle={style}", "merge", "theirs")
        self.assertIn(b"<<<<<<<", self.text(app))
        return app

    def test_conflict_markers_are_mended_with_both_sides_pins(self):
        for style in ("merge", "diff3"):
            with self.subTest(style):
                remove(self.box.root / "app")
                requests = {name: self.publish(name) for name in ("a", "m", "z")}
                pinned = {request: self.head(name) for name, request in requests.items()}
                self.installed_app(m=requests["m"])
                app = self.merge(style, lambda: ["add", requests["a"]], ["add", requests["z"]])
                for name in requests:
                    self.publish(name, 2)
                self.refuse_unchanged(app, "install", "--frozen", saying=["conflict markers"])
                self.succeed(app, "install")
                self.assertEqual(self.commits(app), pinned)

    def test_an_update_on_their_side_survives_an_addition_on_ours(self):
        request = self.publish("m")
        self.installed_app(m=request)
        self.publish("m", 2)
        updated = self.head("m")
        app = self.merge("diff3", lambda: ["add", self.publish("a")], ["update"])
        self.publish("m", 3)
        self.succeed(app, "install")
        self.assertEqual(self.commits(app)[request], updated)

    def test_when_both_sides_moved_a_pin_the_later_commit_wins(self):
        request = self.publish("m")
        self.installed_app(m=request)
        self.publish("m", 2)
        app = self.merge("merge", lambda: self.publish("m", 3) and ["update"], ["update"])
        later = self.head("m")
        self.publish("m", 4)
        self.refuse_unchanged(app, "install", "--offline", saying=["the merge does not say"])
        self.succeed(app, "install")
        self.assertEqual(self.commits(app)[request], later)

    def test_pins_on_two_histories_are_left_to_the_user(self):
        request = self.publish("m")
        self.installed_app(m=request)
        self.publish("m", 2)

        def after_a_force_push():
            remove(self.box.root / "repositories/m")
            self.publish("m", 3)
            return ["update"]
        app = self.merge("diff3", after_a_force_push, ["update"])
        self.refuse_unchanged(app, "install", saying=["neither descends", "august-pkg update"])
        self.succeed(app, "update")
        self.assertEqual(self.commits(app)[request], self.head("m"))

    def test_without_gits_index_a_cut_record_needs_the_repositorys_word(self):
        request = self.publish("m")
        self.installed_app(m=request)
        self.publish("m", 2)
        updated = self.head("m")
        app = self.merge("merge", lambda: ["add", self.publish("z")], ["update"])
        remove(app / ".git")
        conflicted = self.text(app)
        self.succeed(app, "install")
        self.assertEqual(self.commits(app)[request], updated)

        self.publish("m", 3)
        self.box.write(app, {"aug.lock.json": conflicted})
        self.refuse_unchanged(app, "install", saying=["cuts through its record"])

    def test_a_pin_that_a_merge_by_hand_gave_to_another_tag_is_not_kept(self):
        old = self.publish("m")
        app = self.installed_app(m=old)
        new = self.publish("m", 2, "0.2.0")
        self.rewrite(app, lambda lock: lock["git"][0].update(request=new, revision="v0.2.0"))
        self.succeed(self.app(m=new), "install")
        self.assertEqual(self.commits(app), {new: self.head("m")})

    def test_random_merges_in_each_style_keep_what_each_side_chose(self):
        for seed, style in enumerate(("merge", "diff3", "zdiff3") * 2):
            with self.subTest(seed=seed, style=style):
                self.check_random_merge(random.Random(seed), style, f"world{seed}")

    def check_random_merge(self, generator, style, world):
        """Each side updates, retags or adds packages. Then every revision moves, so a pin that is lost shows."""
        serial = iter(range(1, 1000))

        def publish(name, tag):
            return self.box.publish(f"{world}/{name}", library(name, next(serial)), tag)

        requests = {name: publish(name, "v1") for name in "bd"}
        app = self.installed_app(folder=f"{world}/app", **requests)
        self.box.publish(app, {}, "base")
        expected = self.commits(app)
        base = dict(requests)
        for side in generator.sample(["left", "right"], 2):
            self.box.git(app, "switch", "--quiet", "--create", side, "base")
            for name in generator.sample("abcde", 2):
                retags = name not in base or generator.random() < 0.5
                request = publish(name, side if retags else "v1")
                self.succeed(app, *(["add", request] if retags else ["update", name]))
                expected[request] = self.commits(app)[request]
                if retags:
                    requests[name] = request
            self.box.publish(app, {}, f"{side}-done")

        self.box.git(app, "switch", "--quiet", "left")
        self.box.run(app, "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid",
                     "-c", f"merge.conflictStyle={style}", "merge", "right")
        self.assertIn(b"<<<<<<<", self.text(app))
        for name, request in requests.items():
            publish(name, request.partition("#")[2])
        self.app(folder=f"{world}/app", **requests)
        self.succeed(app, "install")
        self.assertEqual(self.commits(app), {request: expected[request] for request in requests.values()})


class FreshnessTest(LockTest):
    def settle(self, app):
        """Installs until a stamp is left, so that the next install takes the quick way unless it notices something."""
        for _ in range(2):
            time.sleep(0.02)
            self.succeed(app, "install")
        self.assertTrue(list(app.glob(".aug-packages/*.stamp")))

    def test_an_edited_snapshot_is_restored_and_harms_nobody_else(self):
        request = self.publish("geo")
        app, other = self.installed_app(geo=request), self.installed_app(folder="other", geo=request)
        source = self.folder_of(app, "geo") / "src/api.aug"
        original, extra = source.read_text(), source.with_name("extra.aug")
        for damage in (lambda: source.write_text(original.replace("1", "7")), source.unlink,
                       lambda: extra.write_text("")):
            self.settle(app)
            damage()
            self.assertEqual((self.folder_of(other, "geo") / "src/api.aug").read_text(), original)
            self.succeed(app, "install", "--frozen", "--offline")
            self.assertEqual((source.read_text(), extra.exists()), (original, False))

    def test_every_input_is_noticed(self):
        side = self.publish("side")
        edits = {
            "a local source": lambda: self.box.write("geo", library("geo", 2)),
            "a new local source": lambda: self.box.write("geo", {"src/more/new.aug": ""}),
            "a new file of the project": lambda: self.box.write("app", {"new.aug": f'import side from "{side}"\n'}),
            "an edited file of the project": lambda: self.box.write("app", {"new.aug": ""}),
            "main.yaml": lambda: self.app(geo="../geo", side=side),
            "a link that now leads elsewhere": lambda: (link.unlink(), link.symlink_to("second")),
        }
        self.box.write("second", library("linked", 2))
        link = self.box.root / "link"
        link.symlink_to(self.box.write("first", library("linked")))
        self.box.write("geo", library("geo"))
        app = self.installed_app(geo="../geo")
        for name, edit in edits.items():
            with self.subTest(name):
                if "link" in name:
                    self.app(linked="../link")
                self.settle(app)
                edit()
                self.refuse(app, "install", "--frozen", saying=["PACKAGE_LOCK"])
        self.succeed(app, "install")
        self.assertEqual(len(os.listdir(app / ".aug-packages/snapshots")), 1)

    def test_installed_packages_stay_out_of_git(self):
        app = self.installed_app(geo=self.publish("geo"))
        self.box.publish(app, {}, "all")
        self.assertEqual(self.box.git(app, "ls-files").split(), ["aug.lock.json", "main.aug", "main.yaml"])

    def test_a_snapshot_that_is_being_read_outlives_a_change(self):
        app = self.installed_app(geo=self.publish("geo"))
        old = self.folder_of(app, "geo")
        reader = os.open(old.parent, os.O_RDONLY)
        fcntl.flock(reader, fcntl.LOCK_SH)
        self.succeed(app, "add", self.publish("side"))
        self.assertTrue((old / "src/api.aug").exists())
        os.close(reader)
        self.succeed(app, "remove", "geo")
        self.assertFalse(old.exists())

    def test_an_emptied_store_is_noticed(self):
        app = self.installed_app(deep=self.publish_native("deep", [self.artifact("deep")]))
        self.settle(app)
        remove(self.box.cache)
        self.refuse(app, "install", "--frozen", "--offline", saying=["NATIVE_OFFLINE"])

    def test_a_project_with_no_dependencies_needs_no_lock(self):
        app = self.app()
        self.succeed(app, "install", "--frozen")
        self.succeed(app, "check")
        self.assertFalse((app / "aug.lock.json").exists())
        self.refuse_unchanged(self.app(geo=self.publish("geo")), "install", "--frozen",
                              saying=["there is no `aug.lock.json`"])
