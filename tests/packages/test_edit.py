"""`edit`: using a checkout of a dependency, without telling `main.yaml` or the lock."""

import json
import re
from pathlib import Path

from tests.harness import packages
from tests.harness.sandbox import CHECKOUT, PRODUCT, SandboxTest, remove


def library(name, body, prefix="", head="", **more):
    return {f"{prefix}aug-package.json": json.dumps(packages.source_manifest(name, **more)),
            f"{prefix}src/export.aug": f"export {name} from api\n", f"{prefix}src/api.aug": f"{head}{name}():\n    return {body}\n"}


class EditTest(SandboxTest):
    def setUp(self):
        """The application uses `inner` directly and through `outer`. `inner` is one folder of its repository."""
        super().setUp()
        inner = self.box.publish("mono", library("inner", 1, "libs/inner/")).replace("#", "//libs/inner#")
        outer = self.box.publish("outer", library("outer", "inner() * 10", head="import inner from inner\n",
                                                  dependencies={"inner": inner}))
        self.app = self.box.application("import inner from near\nimport outer from outer\nprint(value=inner() + outer())\n",
                                        {"near": inner, "outer": outer})
        self.assertEqual(self.prints(), 11)
        self.committed = self.read_committed()

    def read_committed(self):
        return [(self.app / name).read_text() for name in ("main.yaml", "aug.lock.json")]

    def prints(self):
        return int(self.succeed(self.app, "run").stdout)

    def edit(self, *arguments):
        return Path(self.succeed(self.app, "edit", *arguments).stdout.strip())

    def test_an_edit_is_live_everywhere_until_it_is_undone(self):
        self.prints()
        folder = self.edit("near", "--offline")
        for value in (2, 3):
            self.box.write(folder, {"src/api.aug": f"inner():\n    return {value}\n"})
            self.assertEqual(self.prints(), value * 11)
        self.assertIn("`near` is being edited", self.succeed(self.app, "build").stderr)
        self.assertEqual(self.succeed(self.app, "edit").stdout, f"near  {folder}\n")
        self.assertEqual(self.box.git(folder, "status", "--porcelain"), "M libs/inner/src/api.aug")
        self.assertEqual(self.box.git(folder, "rev-parse", "HEAD"), self.box.git("mono", "rev-parse", "HEAD"))

        self.succeed(self.app, "edit", "near", "--undo")
        self.assertEqual(self.prints(), 11)
        self.refuse(self.app, "edit", "near", "--undo", saying=["PACKAGE_EDIT", "not being edited"])
        self.assertEqual((self.edit("inner"), self.prints()), (folder, 33))
        self.assertEqual(self.read_committed(), self.committed)

    def test_a_mistake_is_shown_in_the_checkout_and_a_lost_folder_is_named(self):
        folder = self.edit("outer")
        self.box.write(folder, {"src/api.aug": "outer():\n    return absent\n"})
        self.refuse(self.app, "check", saying=[f"{folder.relative_to(self.app)}/src/api.aug:2:"])
        remove(folder)
        self.refuse(self.app, "build", saying=["PACKAGE_EDIT", "lost its folder"])
        self.assertEqual((self.edit("outer"), self.prints()), (folder, 11))

    def test_work_that_must_match_the_lock_refuses(self):
        for _ in range(2):
            self.succeed(self.app, "install", "--frozen")
        self.edit("near")
        for words in (["install", "--frozen"], ["run", "--frozen"], ["check", "--frozen"], ["sbom", "--frozen"],
                      ["bundle", "--out", "../shipped"], ["package", "release", "--tag", "v0.1.0"]):
            self.refuse(self.app, *words, saying=["PACKAGE_EDIT", "edit near --undo"])

    def test_what_cannot_be_edited(self):
        self.refuse(self.app, "edit", "naer", saying=["near"])
        self.box.write("local", library("local", 1))
        self.succeed(self.app, "add", "../local")
        self.refuse(self.app, "edit", "local", saying=["PACKAGE_EDIT", "edit it where it is"])

    def test_the_advice_for_two_versions_works(self):
        releases = {version: self.box.publish("geo", library("geo", 1, version=version), f"v{version}")
                    for version in ("1.0.0", "1.1.0", "2.0.0")}

        def refusal(other):
            app = self.box.application("", {"one": releases["1.0.0"], "other": releases[other]}, f"app-{other}")
            refused = self.box.run(app, PRODUCT, "edit", "other")
            self.assertIn(f"has `geo@1.0.0` beside `geo@{other}`", refused.stderr)
            return app, refused.stderr

        app, advice = refusal("1.1.0")
        self.assertIn("`unify: true`", advice)
        self.box.write(app, {"main.yaml": (app / "main.yaml").read_text() + "unify: true\n"})
        self.succeed(app, "edit", "other")

        # `unify` leaves major versions apart.
        app, advice = refusal("2.0.0")
        self.assertNotIn("unify", advice)
        (override,) = re.findall(r"put `(.*)` under `overrides:`", advice)
        self.box.write(app, {"main.yaml": (app / "main.yaml").read_text() + f"overrides:\n  {override}\n"})
        folder = Path(self.succeed(app, "edit", "other").stdout.strip())
        self.assertEqual(json.loads((folder / "aug-package.json").read_text())["version"], "2.0.0")

    def test_a_neighbour_in_the_checkout_stays_unified_with_its_later_version(self):
        upper = library("upper", "lower() * 10", "upper/", "import lower from lower\n", dependencies={"lower": "../lower"})
        first = self.box.publish("pair", upper | library("lower", 1, "lower/"))
        later = self.box.publish("pair", library("lower", 2, "lower/", version="0.1.1"), "v0.1.1")
        self.app = self.box.application("import upper from upper\nprint(value=upper())\n",
                                        {"upper": first.replace("#", "//upper#"), "lower": later.replace("#", "//lower#")}, "unified")
        self.box.write(self.app, {"main.yaml": (self.app / "main.yaml").read_text() + "unify: true\n"})
        self.assertEqual(self.prints(), 20)
        self.edit("upper")
        self.assertEqual(self.prints(), 20)

    def test_the_first_format_of_the_list_is_read(self):
        self.box.write(self.app / ".aug-edits", {"active.json": (CHECKOUT / "tests/gate/frozen/edits.json").read_text(),
                                                 **library("inner", 5, "mono-111111111111/")})
        self.assertEqual(self.prints(), 55)
