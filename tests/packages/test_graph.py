"""The shape of the graph: identities, cycles, conflicts, overrides and limits."""

import hashlib
import json
import random

from tests.harness import packages
from tests.harness.sandbox import remove, snapshot
from tests.packages.fixtures import PackageTest, library


def key(identity):
    return "url_" + hashlib.sha256(identity.encode()).hexdigest()[:20]


class ConflictTest(PackageTest):
    def test_versions_coexist(self):
        old, new = self.publish("deep"), self.publish("deep", version="0.2.0")
        app = self.installed_app(left=self.publish("left", deep=old), right=self.publish("right", deep=new))
        self.assertEqual(self.labels(app), ["deep@0.1.0", "deep@0.2.0", "left@0.1.0", "right@0.1.0"])

    def test_one_version_with_two_contents_shows_both_chains(self):
        first, second = self.publish("deep"), self.publish("deep", 2, tag="other")
        app = self.app(left=self.publish("left", middle=self.publish("middle", deep=first)),
                       right=self.publish("right", deep=second))
        self.refuse_unchanged(app, "install", saying=[
            "app -> left@0.1.0 -> middle@0.1.0 -> deep@0.1.0", "app -> right@0.1.0 -> deep@0.1.0", "overrides:"])

    def test_the_same_sources_with_other_dependencies_conflict(self):
        for side, value in (("x", 1), ("y", 2)):
            self.box.write(f"{side}/geo", library("geo", deep="../deep"))
            self.box.write(f"{side}/deep", library("deep", value, f"0.{value}.0"))
        self.refuse_unchanged(self.app(x="../x/geo", y="../y/geo"), "install", saying=["different dependencies"])

    def test_a_missing_package_shows_every_chain(self):
        gone = f"git+file://{self.box.root}/gone#v1"
        app = self.app(left=self.publish("left", gone=gone), right=self.publish("right", gone=gone))
        self.refuse_unchanged(app, "install", saying=[f"app -> left@0.1.0 -> {gone}", f"app -> right@0.1.0 -> {gone}"])

    def test_components_with_one_key_must_agree(self):
        def with_openssl(name, version, required=True):
            component = {"id": "openssl", "version": version, "compatibilityKey": "tls", "linkage": "static",
                         "required": required}
            return self.publish_native(name, [self.artifact(name, components=[component])])

        app = self.installed_app(web=with_openssl("web", "3.0.1"), same=with_openssl("same", "3.0.1"),
                                 lax=with_openssl("lax", "1.1.1", required=False))
        self.refuse_unchanged(app, "add", self.publish("top", db=with_openssl("db", "3.2.0")), saying=[
            "NATIVE_CONFLICT", "app -> top@0.1.0 -> db@0.1.0", "openssl 3.0.1", "openssl 3.2.0"])

    def test_a_requirement_must_admit_one_of_our_levels(self):
        for requirement, admitted in {"0.21.0": True, "^0.23.0": True, ">=0.1.0 <0.21.1": True, "~1.0.0": True,
                                      "0.20.0": False, "^1.1.0": False, "latest": False}.items():
            with self.subTest(requirement):
                manifest = packages.source_manifest("geo", compiler=requirement)
                self.box.write("geo", {**library("geo"), "aug-package.json": json.dumps(manifest)})
                app = self.app(geo="../geo")
                if admitted:
                    self.succeed(app, "install")
                else:
                    self.refuse_unchanged(app, "install", saying=["PACKAGE_COMPILER", "app -> file:../geo"])

    def test_an_alias_may_not_hide_a_module(self):
        app = self.box.write("app", {"main.aug": "", "geo.aug": ""})
        self.refuse_unchanged(app, "add", self.publish("geo"), saying=["would hide `geo.aug`"])

    def test_a_reserved_word_is_never_the_alias(self):
        app = self.app("import geo from while_lib\n")
        request = self.box.publish("repositories/aug-while", library("geo"))
        self.refuse_unchanged(app, "add", request, "--as", "test", saying=["reserved word"])
        self.succeed(app, "add", request)
        self.succeed(app, "check")

    def test_a_projects_two_lists_of_packages_must_agree(self):
        old, new = self.publish("geo"), self.publish("geo", version="0.2.0")
        own = self.box.write("own", {**library("own", geo=old), "main.yaml": f'packages:\n  geo: "{new}"\n'})
        self.refuse_unchanged(own, "install", saying=["disagree about `geo`", old, new])
        self.assertEqual(self.labels(self.installed_app(own="../own")), ["geo@0.1.0", "own@0.1.0"])

    def test_a_mistake_in_a_local_library_is_placed_in_its_own_file(self):
        self.box.write("libs/top", library("top", deep="../deep"))
        self.box.write("libs/deep", {**library("deep"), "src/api.aug": 'deep() returns int:\n    return "text"\n'})
        self.assertRegex(self.refuse(self.app(top="../libs/top"), "check", saying=[]).stderr,
                         r"(?m)^\.\./libs/deep/src/api\.aug:2:")

    def test_a_descriptor_must_be_the_one_named(self):
        files = packages.constant_package("deep", [self.artifact("deep")])
        self.box.write("deep", {**files, "native.abi.json": files["native.abi.json"] + " "})
        self.refuse_unchanged(self.app(deep="../deep"), "install", saying=["NATIVE_ABI", "bindingsSha256"])


class UrlImportTest(PackageTest):
    def test_imports_are_followed_through_packages(self):
        deep = self.publish("deep", 5)
        source = (f'import deep from "{deep}"\n# import x from "https://not.imported.invalid/x"\n'
                  "top() returns int:\n    return deep()\n")
        top = self.box.publish("repositories/top", {**library("top"), "src/api.aug": source})
        app = self.app(f'import top from "{top}"\nprint(value=top())\n')
        self.assertEqual(self.succeed(app, "run").stdout, "5\n")
        self.assertEqual(self.lock(app)["specifications"], {key(top): top})
        self.refuse_unchanged(app, "remove", key(top), saying=["imported by its URL"])
        self.box.write(app, {"main.aug": ""})
        self.succeed(app, "install")
        self.assertEqual((self.labels(app), list(app.glob(".aug-packages/snapshots/*"))), ([], []))


class OverrideTest(PackageTest):
    def override(self, app, request):
        text = (app / "main.yaml").read_text().partition("overrides:")[0]
        self.box.write(app, {"main.yaml": text + (f'overrides:\n  "deep": "{request}"\n' if request else "")})

    def test_a_fork_a_tag_or_a_folder_replaces_a_transitive_package(self):
        deep = self.publish("deep")
        source = "import deep from deep\ntop() returns int:\n    return deep()\n"
        top = self.box.publish("repositories/top", {**library("top", deep=deep), "src/api.aug": source})
        app = self.installed_app("import top from top\nprint(value=top())\n", top=top)
        original = self.lock(app)
        self.box.write("local", library("deep", 4))
        replacements = [self.publish("deep", 2, "0.2.0"), self.box.publish("repositories/fork", library("deep", 3)),
                        "../local"]
        for value, request in enumerate(replacements, 2):
            self.override(app, request)
            self.refuse(app, "install", "--frozen", saying=["PACKAGE_LOCK"])
            self.assertEqual(self.succeed(app, "run").stdout, f"{value}\n")
            for command in (["tree"], ["why", "deep"]):
                self.assertIn(f"[overrides deep with {request}]", self.succeed(app, *command).stdout)
        self.publish("deep", 9)
        self.override(app, None)
        self.succeed(app, "install")
        self.assertEqual(self.lock(app), original)

    def test_what_is_replaced_need_not_exist_any_more(self):
        app = self.installed_app(top=self.publish("top", deep=self.publish("deep")))
        remove(self.box.root / "repositories/deep")
        self.override(app, self.box.publish("repositories/fork", library("deep", 3)))
        for flags in ([], ["--frozen"], ["--update"]):
            self.forget(app)
            self.succeed(app, "install", *flags)

    def test_it_settles_a_conflict_by_naming_one_side(self):
        first, second = self.publish("deep"), self.publish("deep", 2, tag="other")
        app = self.app(deep=first, right=self.publish("right", deep=second))
        self.override(app, first)
        self.succeed(app, "install")
        self.assertEqual(self.labels(app), ["deep@0.1.0", "right@0.1.0"])
        before = snapshot(app)["aug.lock.json"]
        self.succeed(app, "install")
        self.assertEqual(snapshot(app)["aug.lock.json"], before)

    def test_one_under_a_wrong_name_is_refused(self):
        files = {**library("deep"), "aug-package.json": packages.pretty(packages.source_manifest("@acme/deep"))}
        original, fork = self.box.publish("repositories/deep", files), self.box.publish("repositories/fork", files)
        self.box.write("renamed", library("mine"))
        for key, request in (("alias", "../renamed"), ("deep", "../renamed"), ("@acme/depe", "../renamed"), ("fork", fork)):
            app = self.box.write("app", {"main.aug": "", "main.yaml": (
                f'packages:\n  alias: "{original}"\noverrides:\n  "{key}": "{request}"\n')})
            self.refuse_unchanged(app, "run", saying=[f"`{key}` replaces nothing", "`@acme/deep`"])

    def test_one_that_gives_an_earlier_version_says_so(self):
        old, middle, new = (self.publish("deep", version=f"0.{minor}.0") for minor in (1, 2, 3))
        app = self.app(top=self.publish("top", deep=old))
        self.override(app, middle)
        self.assertNotIn("warning", self.succeed(app, "install").stderr)
        self.succeed(app, "add", self.publish("top", version="0.2.0", deep=new))
        self.assertIn("gives 0.2.0, where 0.3.0 is asked for: app -> top@0.2.0", self.succeed(app, "check").stderr)

    def test_an_unused_one_is_reported(self):
        app = self.app(geo=self.publish("geo"))
        self.override(app, "../nowhere")
        self.assertIn("its override is unused", self.succeed(app, "install").stderr)
        self.succeed(app, "install", "--frozen")


class UnifyTest(PackageTest):
    def unified_app(self, main="", folder="app", **requests):
        app = self.app(main, folder, **requests)
        return self.box.write(app, {"main.yaml": (app / "main.yaml").read_text() + "unify: true\n"})

    def test_two_libraries_can_exchange_a_type(self):
        spans = {"src/export.aug": "export Span from api\n", "src/api.aug": "record Span(int size)\n"}
        old, new = (self.box.publish("repositories/spans", {**library("spans", version=version), **spans}, f"v{version}")
                    for version in ("1.2.0", "1.4.0"))
        self.publish("spans", version="1.9.0")
        source = "import Span from spans\nruler(Span span) returns int:\n    return span.size\n"
        ruler = self.box.publish("repositories/ruler", {**library("ruler", spans=old), "src/api.aug": source})
        main = "import Span from spans\nimport ruler from ruler\nprint(value=ruler(span=Span(size=3)))\n"
        self.refuse(self.app(main, spans=new, ruler=ruler), "check", saying=["Span"])

        app = self.unified_app(main, spans=new, ruler=ruler)
        self.refuse(app, "install", "--frozen", saying=["PACKAGE_LOCK"])
        self.assertEqual(self.succeed(app, "run").stdout, "3\n")
        for command in (["tree"], ["why", "spans"]):
            self.assertRegex(self.succeed(app, *command).stdout, r"spans@1\.4\.0 \(\w+\) \[unified from 1\.2\.0\]")

    def test_what_a_superseded_version_asks_for_counts_and_needs_no_origin(self):
        low, high = self.publish("deep", version="1.1.0"), self.publish("deep", version="1.5.0")
        old = self.publish("geo", version="1.0.0", deep=high, gone=self.publish("gone"))
        new = self.publish("geo", version="1.1.0", deep=low)
        app = self.unified_app(old=old, new=new)
        self.succeed(app, "install")
        self.assertEqual(self.labels(app), ["deep@1.5.0", "geo@1.1.0"])

        self.succeed(app, "mirror", "../mirror")
        self.forget(app)
        self.succeed(app, "install", "--frozen", "--offline", env={"AUGUST_PKG_MIRROR": str(self.box.root / "mirror")})
        self.succeed(app, "remove", "new")
        self.assertEqual(self.labels(app), ["deep@1.5.0", "geo@1.0.0", "gone@0.1.0"])

    def test_incompatible_versions_and_namesakes_stay_apart(self):
        requests = {f"v{index}": self.publish("geo", version=version)
                    for index, version in enumerate(("0.1.0", "0.1.7", "0.2.0", "1.0.0"))}
        app = self.unified_app(stranger=self.box.publish("repositories/other", library("geo", version="1.99.0")), **requests)
        self.succeed(app, "install")
        self.assertEqual(self.labels(app), ["geo@0.1.7", "geo@0.2.0", "geo@1.0.0", "geo@1.99.0"])

    def test_it_settles_a_native_conflict_whose_error_suggests_it(self):
        def release(version):
            component = {"id": "ssl", "version": version, "compatibilityKey": "ssl", "linkage": "static", "required": True}
            return self.publish_native("tls", [self.artifact(f"tls{version}", components=[component])], version)
        requests = {"old": release("1.0.0"), "new": release("1.0.1")}
        self.refuse_unchanged(self.app(**requests), "install", saying=["NATIVE_CONFLICT", "`unify: true`"])
        self.succeed(self.unified_app(**requests), "install")


class RandomGraphTest(PackageTest):
    def test_the_lock_is_what_a_plain_walk_finds(self):
        for seed in range(12):
            with self.subTest(seed=seed):
                self.check_graph(random.Random(seed), f"world{seed}")

    def check_graph(self, generator, world):
        """Local packages with random edges, cycles included, against a model of the lock."""
        names = [f"p{index}" for index in range(generator.randint(1, 25))]
        aliases = ["a_b", "a1", "ab", "b"]  # In the lock's order, which is not that of their bytes.

        def edges(least):
            return {alias: generator.choice(names) for alias in generator.sample(aliases, generator.randint(least, 3))}

        def requests(targets):
            return {alias: generator.choice(["../", "file:../", ".././"]) + name for alias, name in targets.items()}

        graph, roots = {name: edges(0) for name in names}, edges(1)
        for name, targets in graph.items():
            self.box.write(f"{world}/{name}", library(name, **requests(targets)))
        app = self.installed_app(folder=f"{world}/app", **requests(roots))

        reached = list(set(roots.values()))
        for name in reached:
            reached += set(graph[name].values()) - set(reached)
        text = (app / "aug.lock.json").read_text()
        lock = json.loads(text)
        self.assertEqual(text, packages.pretty(lock))
        prefix = lock["packages"][0]["path"].rpartition("packages/")[0]
        bare = json.dumps(lock["packages"], separators=(",", ":")).replace(prefix, "")
        self.assertEqual(prefix, f"snapshots/{packages.digest(bare.encode())}/")

        def path(name):
            return f"{prefix}packages/{key('file:../' + name)}"

        expected = [(path(name), name, [(alias, path(graph[name][alias])) for alias in aliases if alias in graph[name]])
                    for name in sorted(reached, key=path)]
        self.assertEqual([(entry["path"], entry["name"], list(entry["dependencies"].items()))
                          for entry in lock["packages"]], expected)
        for entry in lock["packages"]:
            files = sorted(snapshot(app / ".aug-packages" / entry["path"]).items())
            self.assertEqual(entry["digest"],
                             packages.digest(b"".join(name.encode() + b"\0" + data + b"\0" for name, data in files)))
        lines = self.succeed(app, "tree").stdout.splitlines()
        self.assertEqual(len(lines), 1 + len(roots) + sum(len(graph[name]) for name in reached))
        remove(app / ".aug-packages")
        self.succeed(app, "install", "--frozen")

    def test_a_chain_may_be_a_thousand_long_and_no_longer(self):
        for index in range(1001):
            self.box.write(f"p{index}", library(f"p{index}", **({"inner": f"../p{index + 1}"} if index < 1000 else {})))
        self.refuse_unchanged(self.app(first="../p0"), "install", saying=["limit of 1000 packages", "more)"])
        app = self.installed_app(first="../p1")
        self.assertEqual(len(self.succeed(app, "tree").stdout.splitlines()), 1001)
