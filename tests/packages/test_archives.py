"""Packages from a registry, from `.tgz` files and from mirrors."""

import base64
import hashlib
import json
import tarfile

from tests.harness import packages
from tests.harness.sandbox import remove
from tests.packages.fixtures import PackageTest, bare_library, integrity, library, npm_archive


class RegistryTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.box.env["NPM_CONFIG_REGISTRY"] = f"{self.box.server.url}/registry/"
        self.versions = {}

    def release(self, name, version, files, **dist):
        archive = npm_archive(files)
        url = self.box.server.serve(f"/files/{name}-{version}.tgz", archive)
        versions = self.versions.setdefault(name, {})
        versions[version] = {"dist": {"tarball": url, "integrity": integrity(archive), **dist}}
        index = json.dumps({"name": name, "versions": versions}).encode()
        self.box.server.serve("/registry/" + name.replace("/", "%2f"), index)
        return archive

    def test_a_scoped_package_is_locked_by_its_integrity(self):
        about = json.dumps({"name": "@acme/aug-geo", "version": "1.2.0", "scripts": {"install": "exit 1"}})
        archive = self.release("@acme/aug-geo", "1.2.0", {**bare_library("geo"), "package.json": about})
        app = self.app()
        self.succeed(app, "add", "npm:@acme/aug-geo@1.2.0")
        self.assertEqual(self.lock(app)["npm"], {
            "npm:@acme/aug-geo@1.2.0": {"integrity": integrity(archive), "name": "@acme/aug-geo", "version": "1.2.0"}})
        self.assertNotIn(self.box.server.url, (app / "aug.lock.json").read_text())
        remove(app / ".aug-packages")
        self.succeed(app, "install", "--frozen", "--offline")
        self.assertTrue((self.folder_of(app, "geo") / "api.aug").exists())

    def test_a_replaced_version_is_refused_even_by_update(self):
        self.release("geo", "0.1.0", library("geo"))
        app = self.installed_app(geo="npm:geo@0.1.0")
        self.release("geo", "0.1.0", library("geo", 2))
        self.forget(app)
        for command in (["install"], ["update"], ["update", "geo"]):
            self.refuse_unchanged(app, *command, saying=["NATIVE_INTEGRITY", "npm:geo@0.1.0"])

    def test_what_the_registry_gets_wrong_is_named(self):
        self.release("geo", "0.1.0", library("other"))
        self.release("geo", "0.2.0", library("geo", version="0.2.0"), integrity=integrity(b"something else"))
        for request, saying in {"npm:geo@0.1.0": "holds `other@0.1.0`", "npm:geo@0.2.0": "NATIVE_INTEGRITY",
                                "npm:geo@0.3.0": "no version 0.3.0", "npm:absent@1.0.0": "404",
                                "npm:geo@^0.1.0": "exact version"}.items():
            with self.subTest(request):
                self.refuse_unchanged(self.app(), "add", request, saying=[saying])

    def test_the_strongest_digest_that_the_registry_gives_is_checked(self):
        archive = npm_archive(library("geo"))

        def named(algorithm, data=archive):
            return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, data).digest()).decode()}"

        sound, other = hashlib.sha1(archive).hexdigest(), hashlib.sha1(b"other").hexdigest()
        cases = [(None, sound.upper(), True), (None, other, False), (named("sha1"), other, True), (named("sha1", b""), sound, False),
                 (f"{named('sha1')} {named('sha256', b'')}", sound, False), (named("sha384") + "?note", other, True),
                 (f"{named('sha512', b'')} {named('sha512')}", other, True), (named("md5"), None, False)]
        for index, (listed, shasum, accepted) in enumerate(cases):
            with self.subTest(listed=listed, shasum=shasum):
                self.release("geo", "0.1.0", library("geo"), integrity=listed, shasum=shasum)
                app = self.app(folder=f"app{index}", geo="npm:geo@0.1.0")
                self.succeed(app, "install") if accepted else self.refuse_unchanged(app, "install", saying=["NATIVE_INTEGRITY"])

    def test_half_a_surrogate_pair_stops_nothing(self):
        about = json.dumps({"name": "geo", "version": "0.1.0", "description": "\\ud83d \ude80 \U0001f680 \ud83d"})
        self.release("geo", "0.1.0", {**bare_library("geo"), "package.json": about}, note="cut \ud83d")
        self.assertEqual(self.labels(self.installed_app(geo="npm:geo@0.1.0")), ["geo@0.1.0"])

    def test_no_registry_is_built_in(self):
        env = {"NPM_CONFIG_REGISTRY": "", "PATH": str(self.box.root / "nothing")}
        self.refuse_unchanged(self.app(), "add", "npm:geo@0.1.0", saying=["NPM_CONFIG_REGISTRY"], env=env)

    def test_outdated_lists_later_versions(self):
        for version in ("0.1.0", "0.10.0", "0.9.0", "1.0.0-rc.1"):
            self.release("geo", version, library("geo", version=version))
        (entry,) = json.loads(self.succeed(self.installed_app(geo="npm:geo@0.1.0"), "outdated", "--json").stdout)
        self.assertEqual((entry["newer"], entry["newestRequest"]), (["0.9.0", "0.10.0"], "npm:geo@0.10.0"))

    def test_a_mirror_serves_every_kind_of_source_and_is_not_trusted(self):
        inner = {f"inner/{path}": text for path, text in library("inner").items()}
        self.release("geo", "0.1.0", {**library("geo", inner="./inner"), **inner})
        app = self.installed_app(geo="npm:geo@0.1.0", side=self.publish("side"))
        mirror = self.box.root / "mirror"
        self.succeed(app, "mirror", mirror)
        self.box.server.routes.clear()
        remove(self.box.root / "repositories")
        files = list(mirror.glob("sources-v1/*"))
        self.assertEqual(len(files), 3)
        for file in files:
            self.box.server.serve(f"/mirror/sources-v1/{file.name}", file.read_bytes())
        for place in (str(mirror), f"{self.box.server.url}/mirror"):
            self.forget(app)
            self.succeed(app, "install", "--frozen", env={"AUGUST_PKG_MIRROR": place})
        for file in files:
            file.write_bytes(file.read_bytes().replace(b"return 1", b"return 7"))
        self.forget(app)
        self.refuse_unchanged(app, "install", "--frozen", saying=["ignoring"], env={"AUGUST_PKG_MIRROR": str(mirror)})


class LocalArchiveTest(PackageTest):
    def test_it_is_locked_by_its_path_from_the_project(self):
        app = self.box.write("app", {"main.aug": "", "vendor/aug-geo.tgz": npm_archive(library("geo"))})
        self.succeed(app, "add", "./vendor/aug-geo.tgz")
        self.assertEqual(list(self.lock(app)["npm"]), ["file:vendor/aug-geo.tgz"])
        self.assertEqual(list(self.lock(app)["roots"]), ["geo"])
        self.forget(app)
        self.succeed(app.rename(self.box.root / "moved"), "install", "--frozen")

    def test_a_changed_one_is_accepted_only_by_name(self):
        self.box.write(".", {"geo.tgz": npm_archive(library("geo"))})
        app = self.installed_app(geo="../geo.tgz")
        self.box.write(".", {"geo.tgz": npm_archive(library("geo", 22))})
        for command in (["install"], ["install", "--update"]):
            self.refuse_unchanged(app, *command, saying=["NATIVE_INTEGRITY", "august-pkg update"])
        self.succeed(app, "update", "geo")
        self.assertIn("return 22", (self.folder_of(app, "geo") / "src/api.aug").read_text())

    def test_its_one_top_folder_may_have_any_name(self):
        files = {f"geo-1.0/{path}": text.encode() for path, text in library("geo").items()}
        self.box.write(".", {"geo.tgz": packages.tarball(files)})
        self.assertEqual(self.labels(self.installed_app(geo="../geo.tgz")), ["geo@0.1.0"])

    def test_bad_archives_are_refused(self):
        files = {f"package/{path}": text.encode() for path, text in library("geo").items()}
        link = tarfile.TarInfo("package/src/linked.aug")
        link.type, link.linkname = tarfile.SYMTYPE, "api.aug"
        cases = {
            "escaped.aug": packages.tarball({**files, "package/../../escaped.aug": b""}),
            "linked.aug": packages.tarball(files, [link]),
            "api.aug": packages.tarball(files, [tarfile.TarInfo("package/src/api.aug")]),
            "`package`": packages.tarball({"export.aug": b""}),
            "geo.tgz": b"<html>Sign in</html>",
        }
        for saying, archive in cases.items():
            with self.subTest(saying):
                self.box.write(".", {"geo.tgz": archive})
                self.refuse_unchanged(self.app(geo="../geo.tgz"), "install", saying=[saying])
        self.assertEqual(list(self.box.root.rglob("escaped.aug")), [])
