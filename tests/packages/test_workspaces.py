"""Workspaces, and packages that only tests use."""

import json
import time

from tests.harness import packages
from tests.harness.sandbox import remove, snapshot
from tests.packages.fixtures import PackageTest, library


def calling(name, other, **dependencies):
    """A library whose `NAME()` returns ten more than `OTHER()`."""
    source = f"import {other} from {other}\n{name}() returns int:\n    return {other}() + 10\n"
    return {**library(name, **dependencies), "src/api.aug": source}


def printing(name):
    return f"import {name} from {name}\nprint(value={name}())\n"


def suite(name, claim):
    return f'\ntest {name}:\n    when "called":\n        it answers:\n            assert({claim})\n'


class WorkspaceTest(PackageTest):
    """`apps/web` needs `libs/maps`, which needs the shared `geo`. `apps/tool` needs `side` alone."""

    def setUp(self):
        super().setUp()
        self.geo, self.side = self.publish("geo", version="1.0.0"), self.publish("side", 5, "1.0.0")
        self.config = f'workspace: ["apps/*", "libs/*"]\npackages:\n  geo: "{self.geo}"\n'
        self.root = self.box.write("team", {"main.yaml": self.config, "apps/notes/README.md": ""})
        self.maps = self.box.write("team/libs/maps", calling("maps", "geo"))
        self.web = self.app(printing("maps"), "team/apps/web", maps="../../libs/maps")
        self.tool = self.app(printing("side"), "team/apps/tool", side=self.side)

    def settle(self, *command):
        """Repeats a command until stamps are left, so that the next one takes the quick way unless it notices something."""
        for _ in range(3):
            time.sleep(0.02)
            self.succeed(self.root, *command)


class MembersTest(WorkspaceTest):
    def test_there_is_one_lock_and_editing_a_member_leaves_it_alone(self):
        self.assertEqual(self.succeed(self.web, "run").stdout, "11\n")
        self.assertEqual((list(self.root.rglob("aug.lock.json")), self.labels(self.root)),
                         ([self.root / "aug.lock.json"], ["geo@1.0.0", "side@1.0.0"]))
        self.settle("build", "apps/web")
        locked = snapshot(self.root)["aug.lock.json"]

        self.box.write(self.maps, library("maps", 7, "2.0.0"))
        self.succeed(self.root, "install", "--frozen")
        self.assertEqual(self.succeed(self.web, "run", "--frozen").stdout, "7\n")
        self.box.write(self.maps, library("maps", '"text"'))
        self.refuse(self.web, "build", saying=["../../libs/maps/src/api.aug:2:"])
        self.assertEqual(snapshot(self.root)["aug.lock.json"], locked)

    def test_each_member_gets_only_what_it_needs(self):
        self.succeed(self.root, "install")
        self.assertRegex(self.succeed(self.web, "tree").stdout,
                         r"^web\n└── maps: maps@0\.1\.0 \(libs/maps\)\n    └── geo: geo@1\.0\.0 \(\w+\)\n$")
        self.assertEqual([entry["name"] for entry in json.loads(self.succeed(self.tool, "sbom").stdout)["components"]], ["side"])
        self.assertIn("apps/tool\n│   └── side:", self.succeed(self.root, "tree").stdout)
        self.box.write(self.web, {"main.aug": printing("side")})
        self.refuse(self.web, "check", saying=["named `side`"])

    def test_members_may_need_packages_that_cannot_share_a_program(self):
        def with_ssl(name, version):
            component = {"id": "ssl", "version": version, "compatibilityKey": "ssl", "linkage": "static", "required": True}
            contents = self.box.compile_library(f"lib{name}.so.1", packages.constant_adapter(name, 1))
            return self.publish_native(name, [self.artifact(name, contents=contents, components=[component])])
        old, new = with_ssl("old", "1"), with_ssl("new", "3")
        self.succeed(self.web, "add", old)
        self.succeed(self.tool, "add", new)
        self.succeed(self.root, "fetch")
        self.refuse_unchanged(self.root, "add", new, "--project", self.maps, saying=["NATIVE_CONFLICT"])

    def test_a_native_member_is_linked_from_where_it_lies(self):
        shared = self.box.compile_library("libdeep.so.1", packages.constant_adapter("deep", 42))
        artifact = self.box.serve_artifact("deep", {"lib/libdeep.so.1": shared})
        self.box.write("team/libs/deep", packages.constant_package("deep", [artifact]))
        self.succeed(self.root, "install")
        self.succeed(self.web, "mirror", self.box.root / "mirror")
        self.forget(self.root)
        app = self.app(printing("deep"), "team/apps/native", deep="../../libs/deep")
        env = {"AUGUST_PKG_MIRROR": str(self.box.root / "mirror")}
        self.assertEqual(self.succeed(app, "run", "--frozen", "--offline", env=env).stdout, "42\n")

    def test_an_override_may_name_a_member(self):
        self.box.write("team/libs/deep", library("deep", 2))
        top = self.box.publish("repositories/top", calling("top", "deep", deep=self.publish("deep")))
        self.box.write(self.root, {"main.yaml": self.config + "overrides:\n  deep: ./libs/deep\n"})
        app = self.app(printing("top"), "team/apps/third", top=top)
        self.assertEqual(self.succeed(app, "run").stdout, "12\n")
        self.settle("build", "apps/third")
        self.box.write("team/libs/deep", library("deep", 3))
        self.succeed(self.root, "install", "--frozen")
        self.assertEqual(self.succeed(app, "run", "--frozen").stdout, "13\n")

    def test_a_folder_outside_the_workspace_is_locked_as_ever(self):
        self.box.write("outside", library("outside", 1))
        app = self.app(printing("outside"), "team/apps/third", outside="../../../outside")
        self.settle("build", "apps/third")
        self.box.write("outside", library("outside", 2))
        self.refuse(app, "build", "--frozen", saying=["`outside@0.1.0` has changed"])
        self.assertEqual(self.succeed(app, "run").stdout, "2\n")

    def test_a_member_keeps_what_it_shares_when_it_is_requested_from_outside(self):
        self.box.write("team/libs/top", calling("top", "maps"))
        self.box.write(self.root, {"main.yaml": self.config + "  maps: ./libs/maps\n"})
        archive = self.succeed(self.maps, "pack").stdout.strip()
        from_git = self.box.publish(self.root, {}).replace("#", "//libs/top#")
        for name, request, expected in (("top", from_git, "21\n"), ("top", "../team/libs/top", "21\n"), ("maps", archive, "11\n")):
            remove(self.box.root / "app")
            self.assertEqual(self.succeed(self.app(printing(name), **{name: request}), "run").stdout, expected)

    def test_projects_that_become_members_keep_their_pins_and_take_the_roots_settings(self):
        (self.root / "main.yaml").unlink()
        self.succeed(self.tool, "install")
        self.publish("side", 6, "1.0.0")
        self.box.write(self.root, {"main.yaml": self.config + "output: program\n"})
        self.assertEqual(self.succeed(self.tool, "run").stdout, "5\n")
        self.assertTrue((self.tool / ".aug-build/program").exists())

    def test_bad_workspaces_are_refused_and_nothing_changes(self):
        self.box.write("elsewhere", library("elsewhere"))
        for members, saying in {'["../elsewhere"]': "lies outside", f'["{self.box.root}/elsewhere"]': "lies outside",
                                '["libs/mpas"]': "does not exist", '["apps/notes"]': "is not a project",
                                '["**"]': "`**`", "[]": "at least one", "apps": "must be"}.items():
            with self.subTest(members):
                self.box.write(self.root, {"main.yaml": f"workspace: {members}\n"})
                self.refuse_unchanged(self.root, "install", saying=["CONFIG", saying])

        self.box.write(self.root, {"main.yaml": self.config})
        for file, text, saying in (("main.aug", "", "cannot be an application"),
                                   ("libs/maps/main.yaml", "unify: true\n", "libs/maps/main.yaml:1:1"),
                                   ("libs/maps/main.yaml", "packages:\n  tool: ../../apps/tool\n", "is an application"),
                                   ("libs/maps/main.yaml", "packages:\n  gone: ../gone\n", "needed by libs/maps -> gone")):
            with self.subTest(saying):
                self.box.write(self.root, {file: text})
                self.refuse_unchanged(self.root, "install", saying=[saying])
                (self.root / file).unlink()
        (self.maps / "src").rename(self.box.root / "sources")
        (self.maps / "src").symlink_to(self.box.root / "sources")
        self.refuse_unchanged(self.root, "install", saying=["`libs/maps`", "`src` is a symbolic link"])
        (self.root / "libs/linked").symlink_to(self.box.root / "elsewhere")
        self.refuse_unchanged(self.root, "install", saying=["`libs/linked` is a symbolic link, and lies outside"])


class CommandsTest(WorkspaceTest):
    def test_add_and_remove_edit_the_project_that_they_are_run_in(self):
        self.succeed(self.web, "add", self.publish("extra"))
        self.succeed(self.root, "add", self.publish("common"))
        self.assertIn("extra:", (self.web / "main.yaml").read_text())
        self.assertIn("common:", (self.root / "main.yaml").read_text())
        self.refuse(self.maps, "remove", "geo", saying=["shared by the whole workspace"])
        self.succeed(self.web, "remove", "extra")
        self.assertEqual(self.labels(self.root), ["common@0.1.0", "geo@1.0.0", "side@1.0.0"])

    def test_upgrade_and_update_cover_every_member(self):
        self.succeed(self.root, "install")
        self.publish("side", 6, "1.0.0")
        self.succeed(self.web, "update", "side")
        self.assertEqual(self.succeed(self.tool, "run", "--frozen").stdout, "6\n")

        self.publish("side", 7, "1.1.0")
        self.box.output(self.web, "sh", "-c", self.succeed(self.web, "outdated").stdout.splitlines()[-1])
        self.assertIn("#v1.1.0", (self.tool / "main.yaml").read_text())

        self.publish("side", 8, "1.2.0")
        manifest = library("geo", version="1.1.0")["aug-package.json"]
        self.box.publish("repositories/geo", {**library("area"), "aug-package.json": manifest}, "v1.1.0")
        said = self.refuse_unchanged(self.root, "upgrade", saying=["nothing was changed"]).stdout
        self.assertEqual(said.count("libs/maps/src/api.aug:1"), 1)
        self.publish("geo", 2, "1.2.0")
        self.succeed(self.tool, "upgrade")
        self.assertEqual([self.succeed(app, "run", "--frozen").stdout for app in (self.web, self.tool)], ["12\n", "8\n"])

    def test_check_build_and_test_take_every_member(self):
        self.settle("build", "--workspace")
        self.box.write(self.maps, {"src/api.aug": library("maps", 7)["src/api.aug"] + suite("maps", "maps() == 7")})
        built = json.loads(self.succeed(self.tool, "build", "--workspace", "--json").stdout)
        self.assertEqual([(entry["member"], entry["cached"]) for entry in built], [("apps/tool", True), ("apps/web", False)])
        self.assertEqual(self.box.output(".", built[1]["output"]), "7\n")

        self.box.write(self.tool, {"one.aug": "one():\n    return 1\n" + suite("one", "one() == 2")})
        report = json.loads(self.refuse(self.web, "test", "--workspace", "--json", saying=[]).stdout)
        self.assertEqual([(case["id"].partition(":")[0], case["passed"]) for case in report["tests"]],
                         [("apps/tool/one.aug", False), ("libs/maps/src/api.aug", True)])
        self.refuse(self.root, "test", "--group", "absent", saying=["no test group `absent`"])

        self.succeed(self.root, "check")
        self.box.write(self.maps, library("maps", '"text"'))
        self.assertEqual(self.refuse(self.tool, "check", "--workspace", saying=[]).stderr.count("../../libs/maps/src/api.aug:2:"), 1)
        self.refuse(self.root, "run", saying=["is a workspace"])

    def test_a_new_member_is_noticed(self):
        self.settle("install")
        self.app(folder="team/apps/notes", extra=self.publish("extra"))
        self.refuse(self.root, "install", "--frozen", saying=["PACKAGE_LOCK"])


class TestPackagesTest(PackageTest):
    def setUp(self):
        super().setUp()
        self.kit = self.box.publish_native("kit", 7)
        self.source = "import kit from kit\n\ngeo() returns int:\n    return 7\n" + suite("geo", "geo() == kit()")

    def test_tests_use_one_and_a_bundle_does_not_hold_it(self):
        app = self.box.write("app", {"main.aug": printing("geo"), "geo.aug": self.source})
        self.succeed(app, "add", self.kit, "--test")
        self.assertEqual((app / "main.yaml").read_text(), f'test_packages:\n  kit: "{self.kit}"\n')
        self.assertIn("1 passed", self.succeed(app, "test").stdout)
        self.succeed(app, "bundle", "--frozen", "--out", "../bundle")
        self.assertEqual(self.box.output(".", "bundle/app"), "7\n")
        self.assertEqual([name for name, data in snapshot(self.box.root / "bundle").items() if b"kit_value" in data or "kit" in name], [])
        self.assertEqual(json.loads(self.succeed(app, "sbom").stdout)["components"], [])

        self.box.write(app, {"geo.aug": self.source.replace("return 7", "return kit()")})
        for command in ("check", "build"):
            self.refuse(app, command, saying=["geo.aug:4:", "only a `test` may use"])
        self.succeed(app, "remove", "kit")
        self.assertEqual(self.labels(app), [])

    def test_a_consumer_never_fetches_one(self):
        files = {**library("geo"), "src/api.aug": self.source, "main.yaml": f'test_packages:\n  kit: "{self.kit}"\n'}
        folder = self.box.write("repositories/geo", files)
        archive = self.succeed(folder, "pack").stdout.strip()
        remove(self.box.root / "repositories/kit")
        remove(self.box.cache)
        for request in (self.box.publish(folder, {}), str(folder), archive):
            app = self.app(printing("geo"), geo=request)
            self.assertEqual((self.succeed(app, "run").stdout, self.labels(app)), ("7\n", ["geo@0.1.0"]))
