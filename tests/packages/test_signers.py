"""`signers`: tags that must be signed with one of a project's SSH keys."""

from tests.harness.sandbox import remove
from tests.packages.fixtures import PackageTest, library


class SignersTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.keys = {}
        for name in ("trusted", "stranger"):
            self.box.output("home", "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", name, "-f", name)
            self.keys[name] = (self.box.root / f"home/{name}.pub").read_text().strip()

    def sign(self, request, key="trusted"):
        url, _, tag = request.partition("#")
        self.box.git(url.removeprefix("git+file://").split("//")[0], "-c", "gpg.format=ssh",
                     "-c", f"user.signingKey={self.box.root}/home/{key}", "tag", "--force", "--sign", "-m", tag, tag)
        return request

    def guarded_app(self, key="trusted", **requests):
        app = self.app(**requests)
        signers = f'signers:\n  "git+file://{self.box.root}/repositories":\n    - {self.keys[key]}\n'
        return self.box.write(app, {"main.yaml": (app / "main.yaml").read_text() + signers})

    def test_a_signed_tag_is_locked_and_checked_again_with_no_origin(self):
        files = {f"{name}/{path}": text for name, package in (("a", library("a", b="../b")), ("b", library("b")))
                 for path, text in package.items()}
        request = self.sign(self.box.publish("repositories/mono", files).replace("#", "//a#"))
        app = self.guarded_app(a=request, free=self.box.publish("elsewhere/free", library("free")))
        self.succeed(app, "install")
        self.succeed(app, "mirror", "../mirror")
        self.forget(app)
        remove(self.box.root / "repositories")
        env = {"AUGUST_PKG_MIRROR": str(self.box.root / "mirror")}
        self.succeed(app, "install", "--frozen", "--offline", env=env)

        config = (app / "main.yaml").read_text()
        self.box.write(app, {"main.yaml": config.replace(self.keys["trusted"], self.keys["stranger"])})
        self.refuse_unchanged(app, "install", "--frozen", "--offline", env=env, saying=["none of the keys"])
        self.box.write(app, {"main.yaml": config, "aug.lock.json": (app / "aug.lock.json").read_text().replace(
            f'"commit": "{self.commits(app)[request]}"', f'"commit": "{"0" * 40}"')})
        self.refuse_unchanged(app, "install", "--frozen", "--offline", env=env, saying=["and not the commit 0000"])

    def test_whatever_is_not_signed_by_a_listed_key_is_refused(self):
        url = self.sign(self.publish("geo", version="1.0.0")).partition("#")[0]
        self.box.git("repositories/geo", "update-ref", "refs/tags/v9.0.0", "refs/tags/v1.0.0")
        self.box.git("repositories/geo", "tag", "lightweight")
        cases = {f"{url}#v9.0.0": "under another name, `v1.0.0`", f"{url}#lightweight": "has no SSH signature",
                 f"{url}#{self.head('geo')}": "is not a tag", f"{url}#main": "is not a tag", url: "is not a tag",
                 self.publish("geo", version="1.1.0"): "has no SSH signature",
                 self.sign(self.publish("geo", version="1.2.0"), "stranger"): "none of the keys",
                 self.box.publish("elsewhere/top", library("top", geo=f"{url}#v1.1.0")): "app -> top@0.1.0"}
        for request, saying in cases.items():
            with self.subTest(request):
                self.refuse_unchanged(self.guarded_app(geo=request), "install", saying=["PACKAGE_SIGNATURE", saying])

    def test_pins_from_before_the_setting_are_checked_and_so_are_upgrades(self):
        request = self.publish("geo", version="1.0.0")
        self.installed_app(geo=request)
        app = self.guarded_app(geo=request)
        self.refuse_unchanged(app, "check", saying=["has no SSH signature"])
        self.sign(request)
        self.refuse_unchanged(app, "install", "--frozen", saying=["does not hold the signed tag"])
        self.succeed(app, "install")
        self.publish("geo", version="1.1.0")
        self.refuse_unchanged(app, "upgrade", saying=["`v1.1.0` has no SSH signature"])
