"""`audit`: what it finds, what it says to do, and where its advisories come from."""

import json
import shlex

from tests.harness.sandbox import PRODUCT, remove, snapshot
from tests.packages.fixtures import bare_library, integrity, library, npm_archive
from tests.supply.fixtures import SupplyTest, advisory, crate, events, part, zipped

BEFORE_1_3 = events("SEMVER", "introduced=0", "fixed=1.3.0")
SHLEX = advisory("RUST-1", "crates.io shlex", BEFORE_1_3, aliases=["CVE-1"])


class AuditTest(SupplyTest):
    def audit(self, *records, flags=(), db="../db"):
        """Audits `app` against a folder of these records, and returns the report."""
        if records:
            remove(self.box.root / "db")
            self.box.write("db", {f"any/{record['id']}.json": json.dumps(record) for record in records})
        result = self.box.run("app", PRODUCT, "audit", "--json", *(["--db", db] if db else []), *flags)
        self.assertTrue(result.stdout, result.stderr)
        report = json.loads(result.stdout)
        self.assertEqual(result.returncode, 1 if report["findings"] else 0, result.stderr)
        self.said = result.stderr
        return report

    def found(self, *records, **options):
        return [finding["id"] + "?" * (not finding["certain"]) for finding in self.audit(*records, **options)["findings"]]

    def apply_fix(self, record):
        """Runs the command that the audit gives, which must end the finding, and returns it."""
        ((route,),) = (finding["routes"] for finding in self.audit(record)["findings"])
        self.succeed("app", *shlex.split(route["command"])[1:])
        self.assertEqual(self.found(record), [])
        return route["command"]


class ComponentTest(AuditTest):
    def test_a_crate_inside_an_artifact_with_its_chain_and_the_first_release_that_has_the_fix(self):
        old, _, fixed, _ = (self.binding(crate("shlex", shlex_version), version=version) for version, shlex_version in
                            (("0.1.0", "1.1.0"), ("0.1.1", "1.3.0-rc.1"), ("0.2.0", "1.10.0"), ("0.3.0", "2.0.0")))
        app = self.installed_app(native=old)
        self.audit(SHLEX)
        before = snapshot(app)
        self.assertEqual(self.refuse(app, "audit", "--db", "../db", saying=["1 finding"]).stdout, f"""\
RUST-1 (CVE-1) affects shlex@1.1.0
  A flaw
  fixed in: 1.3.0
  chain: app -> deep@0.1.0 -> shlex@1.1.0
  fix: august-pkg add {fixed} --as native
""")
        self.assertEqual(snapshot(app), before)
        self.apply_fix(SHLEX)

    def test_a_dependency_s_dependency_can_be_overridden(self):
        self.installed_app(user=self.publish("user", deep=self.binding(crate("shlex", "1.1.0"))))
        (route,) = self.audit(SHLEX)["findings"][0]["routes"]
        self.assertEqual(route, {"chain": ["app", "user@0.1.0", "deep@0.1.0"], "command": None,
                                 "advice": "no release of `deep` has the fix yet"})

        self.binding(version="0.2.0")
        (route,) = self.audit(SHLEX)["findings"][0]["routes"]
        self.assertEqual(route["command"], "august-pkg upgrade --major user")
        self.configure(f"overrides:\n  {route['advice'].split('`')[1]}\n")
        self.assertEqual(self.found(SHLEX), [])

    def test_a_debian_package_goes_by_its_source_its_release_and_dpkg_s_order(self):
        origin = {"type": "deb", "name": "zlib1g-dev", "version": "1:1.2.13-1+b1", "distro": "debian-12",
                  "source": {"name": "zlib", "version": "1:1.2.13-1"}}
        self.installed_app(deep=self.binding(part("z", "1.2.13", package=origin)))
        cases = {"A": ("Debian:12 zlib", "1:1.2.13-1+a"), "B": ("Debian:12 zlib", "1:1.2.13-1~bpo"), "C": ("Debian:12 zlib", "9.0"),
                 "D": ("Debian:13 zlib", "2:1"), "E": ("Debian zlib", "2:1"), "F": ("Ubuntu:22.04:LTS zlib", "2:1"), "G": ("npm zlib", "9.0.0")}
        records = [advisory(name, subject, events("ECOSYSTEM", "introduced=0", f"fixed={fixed}")) for name, (subject, fixed) in cases.items()]
        self.assertEqual(self.found(*records), ["A", "E"])

    def test_a_c_library_goes_by_its_repository_s_tags(self):
        repository = self.box.server.url + "/Some/lib"
        self.installed_app(deep=self.binding(part(repository, "3.1")))
        commits = events("GIT", "introduced=0", f"fixed={'f' * 40}", repo=repository.lower() + ".git")
        tags = {"A": "v3.1", "B": "REL_3_1", "C": "lib2-3.1", "D": "v1.3.1", "E": "v13.1", "F": "REL_1_3_1", "G": "v3.1-rc1"}
        self.box.server.log.clear()
        self.assertEqual(self.found(*(advisory(name, "", commits, versions=[tag]) for name, tag in tags.items())), ["A", "B", "C"])
        self.assertEqual(self.box.server.log, [])
        self.assertEqual(self.found(advisory("H", "", commits)), ["H?"])

    def test_a_c_library_s_version_is_looked_up_in_its_history(self):
        commits = []
        for tag in ("lib-1.0", "lib-1.1", "lib-1.2"):
            self.box.publish("repositories/lib", {}, tag)
            commits.append(self.head("lib"))
        repository = self.box.server.url + "/lib"
        self.box.git(".", "config", "--file", "home/.gitconfig", f"url.file://{self.box.root}/repositories/lib.insteadOf", repository)
        self.installed_app(deep=self.binding(part(repository, "1.1")))
        records = [advisory(f"FIXED-{index}", "", events("GIT", "introduced=0", f"fixed={commit}", repo=repository))
                   for index, commit in enumerate(commits)]
        self.assertEqual(self.found(*records), ["FIXED-2"])

    def test_what_cannot_be_identified_is_listed(self):
        self.box.write("near", library("near"))
        self.installed_app(near="../near", deep=self.binding(part("shlex", "1.0.0"), part("pkg:deb/debian/libz1", "1"), crate("safe", "1.0.0")))
        report = self.audit(advisory("NPM-1", "npm shlex", BEFORE_1_3))
        self.assertEqual(([entry["name"] for entry in report["unidentified"]], report["findings"]), (["near", "libz1", "shlex"], []))
        self.assertEqual(report["uncovered"], ["Debian", "GIT", "crates.io"])

    def test_a_binding_s_own_artifacts_are_audited(self):
        self.binding(crate("shlex", "1.1.0"))
        (self.box.root / "repositories/deep").rename(self.box.root / "app")
        self.assertEqual(self.found(SHLEX), ["RUST-1"])


class PackageTest(AuditTest):
    def test_a_package_from_a_registry(self):
        versions = {}
        for version in ("1.2.0", "1.2.9", "1.3.0", "1.4.0"):
            archive = npm_archive(library("geo", version=version))
            versions[version] = {"dist": {"tarball": self.box.server.serve(f"/{version}.tgz", archive), "integrity": integrity(archive)}}
        self.box.server.serve("/geo", json.dumps({"versions": versions}).encode())
        self.box.env["NPM_CONFIG_REGISTRY"] = self.box.server.url
        self.installed_app(shapes="npm:geo@1.2.0")

        by_url = {"id": "URL", "affected": [{"package": {"purl": "pkg:npm/geo"}, "versions": ["1.2.0"]}]}
        self.assertEqual(self.found(by_url, advisory("OWN", "August geo", BEFORE_1_3), advisory("OTHER", "PyPI geo", BEFORE_1_3),
                                    advisory("GONE", "npm geo", BEFORE_1_3, withdrawn="2024-02-01T00:00:00Z")), ["OWN", "URL"])
        self.assertEqual(self.apply_fix(advisory("NPM", "npm geo", BEFORE_1_3)), "august-pkg add npm:geo@1.3.0 --as shapes")

    def test_commits_go_by_ancestry_and_a_fix_on_another_branch_does_not_count(self):
        def commit(tag):
            self.box.publish("repositories/geo", bare_library("geo", len(commits)), tag)
            commits[tag] = self.head("geo")

        commits = {}
        for tag in ("v1.0.0", "v1.1.0", "v1.2.0", "v1.3.0", "v1.4.0"):
            commit(tag)
        self.box.git("repositories/geo", "checkout", "--quiet", "-b", "old", "v1.1.0")
        commit("v1.1.1")
        url = f"file://{self.box.root}/repositories/geo"

        def record(name, *pairs):
            return advisory(name, "", events("GIT", *(f"{kind}={commits.get(tag, tag)}" for kind, tag in pairs), repo=url))

        records = [record("A", ("fixed", "v1.4.0"), ("fixed", "v1.1.1"), ("introduced", "v1.1.0")),
                   record("B", ("introduced", "0"), ("last_affected", "v1.2.0")),
                   record("C", ("introduced", "v1.0.0"), ("fixed", "v1.1.0"), ("introduced", "v1.3.0")),
                   record("D", ("introduced", "0"), ("limit", "v1.3.0"))]
        expected = {"v1.0.0": "BCD", "v1.1.0": "ABD", "v1.1.1": "B", "v1.2.0": "ABD", "v1.3.0": "AC", "v1.4.0": "C"}
        for tag, names in expected.items():
            self.installed_app(geo=f"git+{url}#{commits[tag]}")
            self.assertEqual(self.found(*records), list(names), tag)

        self.installed_app(geo=f"git+{url}#v1.2.0")
        self.assertEqual(self.found(records[0], flags=["--offline"]), ["A"])
        self.assertEqual(self.found(record("E", ("introduced", "0"), ("fixed", "e" * 40))), ["E?"])
        self.assertIn("#v1.4.0", self.apply_fix(records[0]))

    def test_a_followed_branch_is_updated(self):
        request = self.publish("geo").replace("#v0.1.0", "#main")
        self.installed_app(shapes=request)
        self.publish("geo", 2)
        record = advisory("A", "", events("GIT", "introduced=0", f"fixed={self.head('geo')}", repo=request[4:-5]))
        self.assertEqual(self.found(record, flags=["--offline"]), ["A?"])
        self.assertEqual(self.apply_fix(record), "august-pkg update shapes")


class DatabaseTest(AuditTest):
    def setUp(self):
        super().setUp()
        self.installed_app(deep=self.binding(crate("shlex", "1.1.0")))

    def test_the_ignore_list_takes_ids_and_aliases_with_reasons(self):
        self.configure('audit:\n  db: ../db\n  ignore:\n    CVE-1: "never given user input"\n    OLD-1: long fixed\n')
        report = self.audit(SHLEX, db="")
        self.assertEqual([(entry["id"], entry["reason"]) for entry in report["ignored"]], [("RUST-1", "never given user input")])
        self.assertIn("ignores OLD-1, which affects nothing", self.said)
        self.assertEqual(self.found(SHLEX, advisory("RUST-2", "crates.io shlex", BEFORE_1_3)), ["RUST-2"])

        for text in ("    CVE-1:\n", "    - CVE-1\n"):
            self.configure("audit:\n  ignore:\n" + text)
            self.assertIn("reason", self.refuse("app", "audit", "--db", "../db", saying=["CONFIG"]).stderr.lower())

    def test_a_download_is_renewed_and_then_serves_offline(self):
        url = self.box.server.serve("/all.zip", zipped([advisory("OTHER", "npm x", BEFORE_1_3)])) + "?key=secret"
        self.refuse("app", "audit", "--db", url, "--offline", saying=["NATIVE_OFFLINE"])
        self.assertEqual(self.found(db=url), [])
        self.box.server.serve("/all.zip", zipped([SHLEX]))
        self.assertEqual(self.found(db=url), ["RUST-1"])

        self.box.server.serve("/all.zip", b"<html>Sign in</html>")
        self.refuse("app", "audit", "--db", url, saying=["not a zip"])
        self.box.server.routes.clear()
        self.assertEqual(self.found(db=url), ["RUST-1"])
        self.assertIn("using the copy from 0 days ago", self.said)

        self.box.server.log.clear()
        self.assertEqual(self.found(db="", flags=["--offline"]), ["RUST-1"])
        self.assertEqual(self.box.server.log, [])
        self.assertNotIn("secret", self.said)

    def test_of_an_export_only_the_ecosystems_in_use_are_downloaded(self):
        self.box.server.serve("/osv/ecosystems.txt", b"PyPI\r\ncrates.io\r\nnpm\r\n")
        self.box.server.serve("/osv/crates.io/all.zip", zipped([SHLEX]))
        self.box.server.log.clear()
        self.assertEqual(self.found(db=self.box.server.url + "/osv/"), ["RUST-1"])
        self.assertEqual([request.path for request in self.box.server.log], ["/osv/ecosystems.txt", "/osv/crates.io/all.zip"])
        self.assertEqual(self.found(db=self.box.server.url + "/osv/crates.io"), ["RUST-1"])

    def test_a_record_that_a_folder_holds_twice_counts_in_its_later_edition(self):
        folder = self.box.write("export", {"all.zip": zipped([SHLEX]), "RUST-1.json": "\ufeff" + json.dumps(SHLEX), ".git/x.json": "{"})
        self.assertEqual(self.found(db=folder), ["RUST-1"])
        later = {**SHLEX, "modified": "2024-06-01T00:00:00Z", "withdrawn": "2024-06-01T00:00:00Z"}
        self.box.write(folder, {"RUST-1.json": json.dumps(later)})
        self.assertEqual((self.found(db=folder), self.found(db=folder / "all.zip")), ([], ["RUST-1"]))

    def test_a_bad_database_is_refused_by_name(self):
        app = self.box.root / "app"
        self.refuse_unchanged(app, "audit", saying=["--db"])
        self.refuse_unchanged(app, "audit", "--db", "../absent", saying=["absent"])
        ranges = {"type": events("DATE", "introduced=0"), "repo": events("GIT", "introduced=0"), "introduced": events("SEMVER", "fixed=1.0.0"),
                  "fixd": events("SEMVER", "introduced=0", "fixd=1.0.0")}
        cases = [({}, "no advisories"), ({"A.json": '{"id": "A",'}, "A.json:1:"), ({"A.json": "[]"}, "A.json"),
                 ({"A.json": '{"id": "A", "affected": {}}'}, "`affected`"), ({"all.zip": zipped([SHLEX])[:-30]}, "all.zip"),
                 ({"all.zip": zipped([{"id": "A", "aliases": [1]}])}, "all.zip/A.json"),
                 ({"all.zip": zipped([{"id": "A", "details": " " * (17 << 20)}])}, "16.0 MiB"),
                 *(({"A.json": json.dumps(advisory("A", "crates.io shlex", bad))}, word) for word, bad in ranges.items())]
        for index, (files, saying) in enumerate(cases):
            with self.subTest(saying):
                self.refuse_unchanged(app, "audit", "--db", self.box.write(f"bad{index}", files), saying=["AUDIT", saying])


class TeamTest(AuditTest):
    def test_a_workspace_is_audited_whole_and_its_members_need_no_licence(self):
        old, _ = (self.binding(crate("shlex", shlex_version), version=version, license="MIT")
                  for version, shlex_version in (("0.1.0", "1.1.0"), ("0.2.0", "1.3.0")))
        self.box.write("app", {"main.yaml": f'workspace: ["*"]\npackages:\n  native: "{old}"\nlicenses: [MIT]\n',
                               "web/main.aug": "import deep from native\n", "tool/main.aug": ""})
        self.succeed("app", "install")
        report = self.audit(SHLEX)
        self.assertEqual(report["unidentified"], [])
        self.succeed("app/tool", "audit", "--db", "../../db")
        self.refuse("app/web", "audit", "--db", "../../db", saying=["1 finding"])
        for folder in ("app", "app/web"):
            self.assertRegex(self.succeed(folder, "licenses").stdout, r"shlex@1.1.0 +MIT")
        self.assertEqual(self.apply_fix(SHLEX), "august-pkg upgrade --major native")

    def test_what_only_tests_use_is_audited_and_not_shipped(self):
        old, _ = (self.binding(crate("shlex", shlex_version), version=version)
                  for version, shlex_version in (("0.1.0", "1.1.0"), ("0.2.0", "1.3.0")))
        self.box.write("app", {"main.aug": "", "main.yaml": f'test_packages:\n  kit: "{old}"\nlicenses: []\n'})
        self.succeed("app", "install")
        self.apply_fix(SHLEX)
        self.assertEqual(self.succeed("app", "licenses").stdout, "")
