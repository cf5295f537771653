"""What `update`, `why`, `tree` and `sbom` tell a reviewer."""

import json

from tests.harness import packages
from tests.harness.sandbox import remove, snapshot
from tests.packages.fixtures import PackageTest, library


def component(identifier, version):
    return {"id": identifier, "version": version, "compatibilityKey": identifier, "linkage": "static", "required": True}


class ReviewTest(PackageTest):
    def preview(self, app):
        before, asked = snapshot(app), len(self.box.server.log)
        report = json.loads(self.succeed(app, "update", "--preview", "--json").stdout)
        self.assertEqual((snapshot(app), len(self.box.server.log)), (before, asked))
        return report

    def findings(self, report):
        (change,) = report["changes"]
        return [(finding["kind"], finding["breaking"], finding["text"]) for finding in change["findings"]]

    def test_a_raised_floor_and_a_lost_target_are_breaking(self):
        old = [self.artifact("deep", components=[component("ssl", "3.0")]), self.artifact("deep", "macos-arm64")]
        app = self.installed_app(deep=self.publish_native("deep", old))
        new = self.artifact("later", contents=b"another", components=[component("ssl", "3.5")])
        new["target"]["minimumLibc"] = "9.1"
        self.publish_native("deep", [new])
        report = self.preview(app)
        self.assertTrue(report["breaking"])
        for finding in [("floor", True, f"`{packages.HOST_TRIPLE}` needs glibc 9.1, not 2.36"),
                        ("target", True, "`aarch64-apple-darwin` was removed"),
                        ("component", False, f"`ssl` went from 3.0 to 3.5 in `{packages.HOST}`")]:
            self.assertIn(finding, self.findings(report))
        self.refuse_unchanged(app, "update", saying=["NATIVE_TARGET", "needs glibc 9.1"])

    def test_a_changed_descriptor_is_classified(self):
        artifacts = [self.artifact("deep")]
        app = self.installed_app(deep=self.publish_native("deep", artifacts))
        value = packages.bound_function("_value", "deep_value_v1", {"kind": "i64"})
        added = packages.bound_function("_more", "deep_more_v1", {"kind": "i64"})
        for functions, breaking in (([value, added], False), ([{**value, "result": {"kind": "f64"}}], True)):
            descriptor = packages.descriptor(functions)
            manifest = packages.pretty(packages.native_manifest("deep", descriptor, artifacts))
            self.box.publish("repositories/deep", {"native.abi.json": descriptor, "aug-package.json": manifest})
            verdicts = {is_breaking for kind, is_breaking, _ in self.findings(self.preview(app))
                        if kind == "descriptor"}
            self.assertEqual(verdicts, {breaking})

    def test_it_says_whether_the_project_still_checks(self):
        app = self.installed_app("import geo from geo\n\nprint(value=geo())\n", geo=self.publish("geo"))
        self.publish("geo", 2)
        self.assertTrue(self.preview(app)["check"]["passed"])
        self.box.publish("repositories/geo",
                         {**library("area"), "aug-package.json": library("geo")["aug-package.json"]})
        report = self.preview(app)
        self.assertFalse(report["check"]["passed"])
        api = {(breaking, "geo" in text) for kind, breaking, text in self.findings(report) if kind == "api"}
        self.assertEqual(api, {(True, True), (False, False)})
        self.assertRegex(self.succeed(app, "update").stdout, r"(?s)does not check.*main\.aug:1")

    def test_a_break_is_seen_in_a_fresh_clone_and_what_cannot_be_compared_counts_as_one(self):
        self.box.write("local", library("local"))
        app = self.installed_app(geo=self.publish("geo"), local="../local")
        renamed = {**library("area"), "aug-package.json": library("geo")["aug-package.json"]}
        self.box.publish("repositories/geo", renamed)
        self.forget(app)
        self.assertIn(("api", True, "`geo` was removed"), self.findings(self.preview(app)))

        remove(self.box.root / "repositories/geo")
        self.publish("geo", 2)
        self.forget(app)
        report = self.preview(app)
        self.assertTrue(report["breaking"])
        self.assertIn("cannot be compared", self.findings(report)[-1][2])

    def test_an_install_that_prints_json_compares_the_apis(self):
        self.installed_app(geo=self.publish("geo"))
        manifest = library("geo", version="0.2.0")["aug-package.json"]
        app = self.app(geo=self.box.publish("repositories/geo", {**library("area"), "aug-package.json": manifest}, "v0.2.0"))
        self.assertTrue(json.loads(self.succeed(app, "install", "--json").stdout)["breaking"])

    def test_a_moved_alias_is_reviewed_whoever_else_needs_either_release(self):
        old = self.publish("geo")
        manifest = library("geo", version="0.2.0")["aug-package.json"]
        new = self.box.publish("repositories/geo", {**library("area"), "aug-package.json": manifest}, "v0.2.0")
        for index, others in enumerate([{}, {"old": old}, {"new": new}, {"old": old, "new": new}]):
            with self.subTest(list(others)):
                app = self.installed_app("import geo from geo\n\nprint(value=geo())\n", f"app{index}", geo=old,
                                         user=self.publish(f"user{index}", **others))
                report = json.loads(self.succeed(app, "add", new, "--json").stdout)
                self.assertIn(("api", True), [finding[:2] for finding in self.findings(report)])
                self.assertEqual((report["breaking"], report["check"]["passed"]), (True, False))

    def test_outside_a_project_the_operand_is_a_folder(self):
        self.installed_app(geo=self.publish("geo"))
        self.publish("geo", 2)
        self.assertIn("the tag `v0.1.0` has moved", self.succeed(".", "update", "app", "--preview").stdout)

    def test_a_changed_folder_without_a_manifest_is_named_by_its_alias(self):
        self.box.write("plain", {"export.aug": ""})
        app = self.installed_app(shapes="../plain")
        self.box.write("plain", {"export.aug": "\n"})
        self.refuse_unchanged(app, "install", "--frozen", saying=["`shapes` (`@git/", "has changed"])

    def test_a_report_never_goes_by_a_stale_lock(self):
        old, new = self.publish("geo"), self.publish("geo", version="0.2.0")
        app = self.installed_app(geo=old)
        locked, lock = (app / "main.yaml").read_text(), (app / "aug.lock.json").read_text()
        for config, is_stale in [(locked, False), (locked.replace(old, new), True),
                                 (f'{locked}overrides:\n  "@acme/geo": "{new}"\n  geo: "{new}"\n', True),
                                 (f'{locked}overrides:\n  unused: ../nowhere\n', False)]:
            self.box.write(app, {"main.yaml": config, "aug.lock.json": lock})
            if is_stale:
                self.refuse_unchanged(app, "verify", saying=["out of date"])
            for command in (["tree"], ["why", "geo"], ["dependencies"], ["sbom"], ["outdated"], ["mirror", "../mirror"]):
                self.box.write(app, {"aug.lock.json": lock})
                if is_stale:
                    self.refuse_unchanged(app, *command, "--frozen", saying=["out of date"])
                shown = self.succeed(app, *command).stdout
                self.assertEqual(self.labels(app), ["geo@0.2.0" if is_stale else "geo@0.1.0"], (config, command))
                if is_stale:
                    self.assertNotIn("0.1.0", shown)

    def test_an_empty_tree_says_what_the_lock_had(self):
        app = self.installed_app(geo=self.publish("geo"))
        (app / "main.yaml").unlink()
        self.assertRegex(self.succeed(app, "tree").stdout, r"\Aapp\n\nThe project asks for no packages. Its lock had:\n.*geo@0.1.0")
        self.assertEqual(self.succeed(app, "tree").stdout, "app\n")

    def test_a_report_sees_what_a_local_package_has_come_to_need(self):
        self.box.write("near", library("near"))
        app = self.installed_app(near="../near")
        self.box.write("near", library("near", far=self.publish("far")))
        self.assertIn("far@0.1.0", self.succeed(app, "tree").stdout)

    def test_a_floor_above_the_hosts_is_refused_before_any_download(self):
        artifact = self.artifact("deep")
        artifact["target"]["minimumLibc"] = "9.1"
        app = self.app(able=self.publish_native("able", [self.artifact("able")]),
                       deep=self.publish_native("deep", [artifact]))
        self.refuse_unchanged(app, "install", saying=["NATIVE_TARGET", "deep@0.1.0", "needs glibc 9.1"])
        self.assertEqual(self.box.server.log, [])


class InventoryTest(PackageTest):
    def setUp(self):
        super().setUp()
        parts = [component("https://github.com/OpenSSL/openssl", "3.5.1"), component("pkg:cargo/blake3", "1.5.0")]
        deep = self.publish_native("deep", [self.artifact("deep", components=parts)])
        self.project = self.installed_app(left=self.publish("left", deep=deep), right=self.publish("right", deep=deep))
        self.commit = self.head("deep")
        # The lock alone must be enough.
        self.forget(self.project)
        remove(self.box.root / "repositories")

    def report(self, *command):
        return json.loads(self.succeed(self.project, *command).stdout)

    def test_why_finds_a_library_inside_an_artifact(self):
        (reason,) = self.report("why", "openssl", "--json")
        self.assertEqual([part["version"] for part in reason["components"]], ["3.5.1"])
        self.assertEqual(reason["chains"], [["app", f"{side}@0.1.0", "deep@0.1.0"] for side in ("left", "right")])

    def test_tree_expands_each_package_once(self):
        text = self.succeed(self.project, "tree").stdout
        self.assertEqual([text.count(part) for part in (self.commit[:12], "openssl 3.5.1", "shown above")], [2, 1, 1])

    def test_the_bill_of_materials_is_closed_and_has_package_urls(self):
        bill = self.report("sbom")
        self.assertEqual(bill, self.report("sbom"))
        by_reference = {entry["bom-ref"]: entry for entry in bill["components"]}
        self.assertEqual(len(by_reference), len(bill["components"]))
        needs = {entry["ref"]: entry["dependsOn"] for entry in bill["dependencies"]}
        self.assertEqual({reference for listed in needs.values() for reference in listed}, set(by_reference))
        (deep,) = [entry for entry in bill["components"] if (entry["name"], entry["version"]) == ("deep", "0.1.0")]
        self.assertRegex(deep["purl"], rf"^pkg:generic/deep@0\.1\.0\?vcs_url=git%2Bfile:.*%40{self.commit}$")
        self.assertLess({"pkg:github/openssl/openssl@3.5.1", "pkg:cargo/blake3@1.5.0"}, set(needs[deep["bom-ref"]]))
