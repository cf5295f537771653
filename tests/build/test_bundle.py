"""`bundle` and `bundle verify`."""

import json
import os
import shutil

from tests.build.fixtures import BuildTest, printing_application, publish_payload
from tests.harness import packages
from tests.harness.sandbox import remove, snapshot


class BundleTest(BuildTest):
    def setUp(self):
        super().setUp()
        self.app = printing_application(self.box, {"deep": self.box.publish_native("deep")})
        self.succeed(".", "bundle", self.app, "--out", "new/bundle/")
        self.bundle = self.box.root / "new/bundle"

    def test_a_bundle_is_complete_listed_and_reproducible(self):
        self.succeed(self.app, "bundle", "--out", "../again")
        files = snapshot(self.bundle)
        self.assertEqual(snapshot(self.box.root / "again"), files)
        manifest = json.loads(files.pop("bundle.json"))
        self.assertEqual({file["path"]: file["sha256"] for file in manifest["files"]},
                         {path: packages.digest(data) for path, data in files.items()})
        self.assertEqual((manifest["target"], manifest["minimumLibc"], len(manifest["nativeArtifacts"])),
                         (packages.HOST_TRIPLE, "2.36", 1))
        self.assertEqual(self.tag(self.bundle / "app")["mode"], "release")
        remove(self.app)
        remove(self.box.cache)
        self.assertEqual(self.box.output(".", self.bundle / "app"), "42\n")
        verified = json.loads(self.succeed(".", "bundle", "verify", self.bundle, "--json").stdout)
        self.assertEqual(verified["bundle"], manifest)

    def test_a_failure_leaves_nothing_and_replaces_nothing(self):
        self.refuse(self.app, "bundle", "--out", self.bundle, saying=["BUNDLE_OUTPUT"])
        self.box.write(self.app, {"main.aug": "broken(\n"})
        self.refuse(self.app, "bundle", "--out", "../new/second", saying=["main.aug:"])
        self.assertEqual(list(self.bundle.parent.iterdir()), [self.bundle])

    def test_each_difference_is_named(self):
        manifest = json.loads((self.bundle / "bundle.json").read_text())
        for index, (spoil, saying) in enumerate([
            (lambda copy: (copy / "app").write_bytes((copy / "app").read_bytes()[:-1] + b"x"), "`app` has changed"),
            (lambda copy: (copy / "app").chmod(0o644), "`app` has lost the permission"),
            (lambda copy: (copy / "lib/libdeep.so.1").unlink(), "`lib/libdeep.so.1` is missing"),
            (lambda copy: (copy / "lib/extra.so").touch(), "`lib/extra.so` is not listed"),
            (lambda copy: (copy / "alias").symlink_to("app"), "`alias` is a link"),
            (lambda copy: (copy / "bundle.json").write_text(json.dumps({**manifest, "files": []})), "its executable"),
            (lambda copy: (copy / "bundle.json").write_text(json.dumps({**manifest, "mode": "fast"})), "`mode`"),
            (lambda copy: (copy / "bundle.json").write_text(" " * (5 << 20)), "bundle.json"),
            (lambda copy: os.truncate(copy / "bundle.json", 129 << 20), "limit of 128"),
            (lambda copy: copy.joinpath(*"d" * 33).mkdir(parents=True), "more than 32 deep"),
        ]):
            with self.subTest(saying):
                copy = shutil.copytree(self.bundle, self.box.root / f"copy{index}")
                spoil(copy)
                self.refuse(".", "bundle", "verify", copy, saying=["BUNDLE_INTEGRITY", saying])
