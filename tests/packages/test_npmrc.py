"""Which registry a package comes from, and how we log in to it, by npm's own settings."""

import base64
import json

from tests.harness.sandbox import remove, snapshot
from tests.packages.fixtures import PackageTest, integrity, library, npm_archive

REQUEST = "npm:@acme/geo@0.1.0"


class NpmrcTest(PackageTest):
    def setUp(self):
        super().setUp()
        # Stands for npm, which is asked only where its global file lies and what its default is.
        self.ours, self.theirs = self.registry("ours"), self.registry("theirs")
        npm = self.box.write("tools", {"npm": f"#!/bin/sh\necho globalconfig={self.box.root}/npmrc\necho registry={self.theirs}\n"})
        (npm / "npm").chmod(0o755)
        self.box.env["PATH"] = f"{npm}:{self.box.env['PATH']}"
        self.scope = f"@acme:registry={self.ours}\n"

    def registry(self, name, storage=None):
        """Serves a release of the package that has the registry's name in it."""
        archive = npm_archive({**library("geo"), "README.md": name,
                               "aug-package.json": library("@acme/geo")["aug-package.json"]})
        url = storage or f"{self.box.server.url}/{name}/geo.tgz"
        self.box.server.serve(f"/{name}/geo.tgz", archive)
        index = {"versions": {"0.1.0": {"dist": {"tarball": url, "integrity": integrity(archive)}}}}
        self.box.server.serve(f"/{name}/@acme%2fgeo", json.dumps(index).encode())
        return f"{self.box.server.url}/{name}/"

    def supplier(self, files, env=None):
        """Installs `top/apps/web` from elsewhere, with these files in the sandbox, and says which registry served."""
        for folder in ("top", "config", "cache"):
            remove(self.box.root / folder)
        app = self.app(folder="top/apps/web", geo=REQUEST)
        self.box.write(".", {"home/.npmrc": "", "npmrc": "", **files})
        self.box.server.log.clear()
        self.succeed("tmp", "install", app, env=env)
        (name,) = {request.path.split("/")[1] for request in self.box.server.log}
        self.assertEqual((self.folder_of(app, "geo") / "README.md").read_text(), name)
        return name

    def test_a_scope_s_registry_from_any_level_beats_the_default_from_every_level(self):
        defaults = {"config/august-pkg/config.toml": f'npm-registry = "{self.theirs}"\n'}
        env = {"NPM_CONFIG_REGISTRY": self.theirs}
        self.assertEqual(self.supplier({}), "theirs")
        for file in ("top/apps/web/.npmrc", "home/.npmrc", "npmrc"):
            self.assertEqual(self.supplier({**defaults, file: self.scope}, env), "ours", file)
        self.assertEqual(self.supplier(defaults, {**env, "npm_config_@acme:registry": self.ours}), "ours")
        self.assertEqual(self.supplier({"home/other": self.scope}, {"NPM_CONFIG_USERCONFIG": "~/other"}), "ours")

    def test_the_nearer_level_wins(self):
        ours, theirs = f"registry={self.ours}", f"registry={self.theirs}"
        self.assertEqual(self.supplier({"top/apps/web/.npmrc": ours, "home/.npmrc": theirs}), "ours")
        self.assertEqual(self.supplier({"home/.npmrc": ours, "npmrc": theirs}), "ours")
        self.assertEqual(self.supplier({"top/apps/web/.npmrc": theirs}, {"npm_config_registry": self.ours}), "ours")
        self.assertEqual(self.supplier({"tmp/.npmrc": theirs, "npmrc": ours}), "ours")

    def test_the_project_is_the_one_that_npm_would_take(self):
        files = {"top/.npmrc": self.scope, "top/apps/web/.npmrc": f"@acme:registry={self.theirs}"}
        self.assertEqual(self.supplier(files), "theirs")
        self.assertEqual(self.supplier({**files, "top/package.json": "{}"}), "ours")
        for workspaces, name in [(["apps/*"], "ours"), ({"packages": ["./**/w?b/"]}, "ours"), (["{libs,apps}/*"], "ours"),
                                 (["*"], "theirs"), (["apps/*", "!apps/web"], "theirs")]:
            about = {"top/package.json": json.dumps({"workspaces": workspaces}), "top/apps/web/package.json": "{}"}
            self.assertEqual(self.supplier({**files, **about}), name, workspaces)

    def test_a_stray_node_modules_does_not_hide_the_project_s_own_file(self):
        self.assertEqual(self.supplier({"top/node_modules/left": "", "top/apps/web/.npmrc": self.scope}), "ours")

    def test_the_file_s_syntax(self):
        for text in (f'\ufeff; ours\r\n "@acme:registry" = "{self.ours}"\r\n', f"@acme:registry={self.ours[:-1]} # no slash",
                     f"@acme:registry={self.theirs}\n@acme:registry='{self.ours}' ; the last wins\n#@acme:registry={self.theirs}",
                     "@${SCOPE}:registry=${UNSET?}${WHERE}"):
            self.assertEqual(self.supplier({"home/.npmrc": text}, {"SCOPE": "acme", "WHERE": self.ours}), "ours", text)

    def test_the_longest_key_gives_the_credential(self):
        host = self.box.server.url.removeprefix("https:")
        basic = "Basic " + base64.b64encode(b"me:s3cret:").decode()
        cases = {
            f"{host}/:_authToken=wide\n{host}/ours/:_authToken=${{TOKEN}}": "Bearer s3cret",
            f"{host}/ours:_auth={basic[6:]}": basic,
            f'{host}:username=me\n{host}:_password="{base64.b64encode(b"s3cret:").decode()}"': basic,
            f"{host}/our:_authToken=a\n{host}/theirs/:_authToken=b\n//127.0.0.1/:_authToken=c\n_authToken=d": None,
        }
        for text, expected in cases.items():
            self.supplier({"home/.npmrc": self.scope + text}, {"TOKEN": "s3cret"})
            self.assertEqual([request.headers.get("authorization") for request in self.box.server.log], [expected] * 2, text)
            self.assertNotIn(b"s3cret", b"".join(snapshot(self.box.root / "top").values()))

    def test_a_tarball_gets_the_registry_s_token_only_on_its_host(self):
        storage = self.box.new_server()
        self.box.write("home", {".npmrc": f"{self.scope}{self.ours.removeprefix('https:')}:_authToken=s3cret"})
        for index, (server, expected) in enumerate(((storage, None), (self.box.server, "Bearer s3cret"))):
            self.registry("ours", server.serve("/files/geo.tgz", self.box.server.routes["/ours/geo.tgz"]))
            remove(self.box.cache)
            self.installed_app(folder=f"app{index}", geo=REQUEST)
            self.assertEqual(server.log[-1].headers.get("authorization"), expected)

    def test_offline_one_registry_s_archive_does_not_stand_for_another_s(self):
        self.assertEqual(self.supplier({}), "theirs")
        self.succeed(self.app(folder="same", geo=REQUEST), "install", "--offline")
        other = self.box.write(self.app(folder="other", geo=REQUEST), {".npmrc": self.scope})
        self.refuse_unchanged(other, "install", "--offline", saying=["NATIVE_OFFLINE"])
