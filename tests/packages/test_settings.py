"""The user's `config.toml`, the places of the caches, and the published manifests."""

import json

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
                            '[tokens]\nexample.com = "secret"\n': "quotes"}.items():
            with self.subTest(text):
                self.configure(text)
                self.assertNotIn("secret", self.refuse_unchanged(app, "install", saying=["CONFIG", words]).stderr)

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
