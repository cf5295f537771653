"""The user's `config.toml`, the places of the caches, and the published manifests."""

import json
import os

from tests.harness.sandbox import published_samples, snapshot
from tests.packages.fixtures import PackageTest


class SettingsTest(PackageTest):
    def configure(self, text):
        self.box.write("config/august-pkg", {"config.toml": text})

    def test_a_mistake_is_named_with_its_place_and_no_token_is_repeated(self):
        app = self.app(geo=self.publish("geo"))
        for text, words in {"mirror = []\n": "mirrors", "\nparallelism = 0\n": "config.toml:2:",
                            "mirrors = [\n": "config.toml:", '[tokens]\n"example.com" = "top secret"\n': "ASCII",
                            '[tokens]\n"https://example.com" = "secret"\n': "not by a URL",
                            '[tokens]\nexample.com = "secret"\n': "quotes",
                            'tokens = "secret"\n': "a table", 'parallelism = "secret"\n': "an integer",
                            'mirrors = "https://user:secret@example.com"\n': "a list", "secret = 1\n": "config.toml:1:",
                            '[tokens]\n"https://user:secret@example.com" = "x"\n': "config.toml:2:",
                            "secret = 1\nsecret = 2\n": "config.toml:2:"}.items():
            with self.subTest(text):
                self.configure(text)
                self.assertNotIn("secret", self.refuse_unchanged(app, "install", saying=["CONFIG", words]).stderr)

    def test_doctor_shows_a_mirror_without_its_secrets(self):
        self.configure('mirrors = ["https://127.0.0.1/a?key=secret", "https://user:secret?@127.0.0.1/b", "user:secret@host/c"]\n')
        shown = self.succeed(".", "doctor").stdout
        self.assertIn("https://127.0.0.1/a\n", shown)
        self.assertNotIn("secret", shown)

    def test_a_new_cache_is_private_unless_it_was_put_elsewhere_or_made_beforehand(self):
        request, home = self.publish("geo"), self.box.root / "home"
        self.box.write("shared/august-pkg", {}).chmod(0o755)
        cases = [({"XDG_CACHE_HOME": ""}, home / ".cache/august-pkg", 0o700), ({}, self.box.cache, 0o700),
                 ({"AUG_PACKAGE_CACHE": str(home / "deep/sources")}, home / "deep/sources", 0o700),
                 ({"AUG_PACKAGE_CACHE": str(self.box.root / "team")}, self.box.root / "team", 0o755),
                 ({"XDG_CACHE_HOME": str(self.box.root / "shared")}, self.box.root / "shared/august-pkg", 0o755)]
        self.addCleanup(os.umask, os.umask(0o022))
        for index, (env, folder, mode) in enumerate(cases):
            self.succeed(self.app(folder=f"app{index}", geo=request), "install", env=env)
            self.assertEqual((folder.stat().st_mode & 0o777, any(folder.iterdir())), (mode, True), env)

    def test_a_cache_s_path_may_be_any_bytes(self):
        app = self.app(deep=self.publish_native("deep", [self.artifact("deep")]))
        name = os.fsdecode(b"ren\xe9 100%41")
        self.succeed(app, "install", env={"XDG_CACHE_HOME": str(self.box.root / "caches" / name)})
        self.assertEqual(os.listdir(self.box.root / "caches"), [name])

    def test_a_mirror_in_the_file_is_found_from_the_file_and_stays_out_of_the_lock(self):
        app = self.installed_app(geo=self.publish("geo"))
        self.succeed(app, "mirror", self.box.root / "copies")
        lock = self.lock(app)
        self.forget(app)
        (self.box.root / "repositories").rename(self.box.root / "gone")
        self.configure('\ufeff# Ours.\r\nmirrors = ["../../copies/"]\r\n')
        self.succeed(app, "install")
        self.assertEqual(self.lock(app), lock)

    def test_a_token_is_sent_and_stays_out_of_the_project(self):
        app = self.app(deep=self.publish_native("deep", [self.artifact("deep")]))
        self.configure(f'[tokens]\n"{self.box.server.url.removeprefix("https://")}" = "secret"\n')
        self.succeed(app, "install")
        self.assertEqual([request.headers["authorization"] for request in self.box.server.log], ["Bearer secret"])
        self.assertEqual([name for name, data in snapshot(app).items() if b"secret" in data], [])

    def test_variables_move_the_caches(self):
        app = self.app(deep=self.publish_native("deep", [self.artifact("deep")]))
        places = {name: str(self.box.root / name) for name in ("AUG_PACKAGE_CACHE", "AUG_NATIVE_ARTIFACT_CACHE")}
        self.succeed(app, "install", env=places)
        self.assertFalse(self.box.cache.exists())
        self.forget(app)
        self.succeed(app, "install", "--offline", env=places)


class PublishedTest(PackageTest):
    def test_every_published_manifest_is_read_with_all_its_targets(self):
        manifests = sorted(published_samples().glob("*/aug-package.json"))
        self.assertTrue(manifests)
        for file in manifests:
            with self.subTest(file.parent.name):
                manifest = json.loads(file.read_text())
                folder = self.box.write(file.parent.name, {
                    file.name: file.read_bytes(), "native.abi.json": (file.parent / "native.abi.json").read_bytes(),
                    f"{manifest['source']}/export.aug": ""})
                app = self.installed_app(folder=f"for-{folder.name}")
                self.app(folder=app.name, sample=f"../{folder.name}")
                # A preview downloads nothing.
                report = self.succeed(app, "update", "--preview", "--offline").stdout
                for artifact in manifest["native"]["artifacts"]:
                    self.assertIn(f"{artifact['target']['triple']}: new artifact", report)
