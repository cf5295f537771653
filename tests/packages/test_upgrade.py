"""Finding later releases and moving to them: `outdated`, `upgrade` and `add --latest`."""

import json

from tests.harness import packages
from tests.harness.sandbox import snapshot
from tests.packages.fixtures import PackageTest, bare_library, library


class ReleasesTest(PackageTest):
    def releases(self, name, *versions):
        """Publishes each, and returns the request less its revision."""
        return [self.publish(name, version=version) for version in versions][0].partition("#")[0]

    def in_folder(self, folder, tag, files):
        files = {f"{folder}/{path}": text for path, text in files.items()}
        return self.box.publish("repositories/mono", files, tag).replace("#", f"//{folder}#")

    def requests(self, app):
        return self.lock(app)["specifications"]


class OutdatedTest(ReleasesTest):
    def offered(self, request):
        app = self.installed_app(geo=request)
        return [tag for entry in json.loads(self.succeed(app, "outdated", "--json").stdout) for tag in entry["newer"]]

    def test_only_a_prerelease_is_offered_prereleases(self):
        url = self.releases("geo", "0.8.0", "0.9.0", "1.0.0-rc.2", "1.0.0-rc.9", "1.0.0-rc.10")
        self.assertEqual(self.offered(f"{url}#v0.8.0"), ["v0.9.0"])
        self.assertEqual(self.offered(f"{url}#v1.0.0-rc.9"), ["v1.0.0-rc.10"])

    def test_a_folder_pinned_by_commit_is_offered_its_own_series(self):
        url = self.in_folder("libs/geo", "geo@0.1.0", library("geo")).partition("#")[0]
        first = self.head("mono")
        self.in_folder("libs/untagged", "v7.0.0", library("untagged"))
        self.assertEqual(self.offered(f"{url.replace('/geo', '/untagged')}#main"), [])
        self.in_folder("libs/geo", "geo@0.2.0", library("geo", version="0.2.0"))
        self.assertEqual(self.offered(f"{url}#{first}"), ["geo@0.2.0"])

    def test_a_commit_without_a_manifest_is_offered_what_follows_its_tag(self):
        commits = {}
        for value, tag in enumerate(("v1.8", "v1.9", "v1.10")):
            url = self.box.publish("repositories/geo", bare_library("geo", value), tag).partition("#")[0]
            commits[tag] = self.head("geo")
        self.assertEqual(self.offered(f"{url}#{commits['v1.9']}"), ["v1.10"])

    def test_the_suggested_command_can_be_pasted(self):
        folder = "repositories/it's $HOME!"
        app = self.installed_app(geo=self.box.publish(folder, library("geo")))
        newer = self.box.publish(folder, library("geo", version="0.2.0"), "v0.2.0")
        self.box.output(app, "sh", "-c", self.succeed(app, "outdated").stdout.splitlines()[-1])
        self.assertEqual(self.requests(app), {"geo": newer})


class UpgradeTest(ReleasesTest):
    def test_it_takes_the_newest_compatible_release_and_names_what_it_passes_over(self):
        geo = self.releases("geo", "1.0.0", "1.9.0", "1.10.0", "1.11.0-rc.1", "2.0.0")
        maps = self.releases("maps", "0.1.0", "0.1.1", "0.2.0")
        branch = self.releases("side", "1.0.0", "1.1.0") + "#main"
        app = self.installed_app(geo=f"{geo}#v1.0.0", maps=f"{maps}#v0.1.0", side=branch)
        self.box.write(app, {"main.yaml": "# Ours\n" + (app / "main.yaml").read_text()})

        before = snapshot(app)
        report = json.loads(self.succeed(app, "upgrade", "--preview", "--json").stdout)
        self.assertEqual((snapshot(app), report["applied"], len(report["changes"])), (before, False, 2))
        self.assertEqual([other["version"] for other in report["upgrades"][0]["passedOver"]], ["v2.0.0", "v1.11.0-rc.1"])

        self.assertIn("passed over v1.11.0-rc.1: it is a prerelease", self.succeed(app, "upgrade").stdout)
        self.assertEqual(self.requests(app), {"geo": f"{geo}#v1.10.0", "maps": f"{maps}#v0.1.1", "side": branch})
        self.assertTrue((app / "main.yaml").read_text().startswith("# Ours\n"))
        self.succeed(app, "upgrade", "maps", "--major")
        self.assertEqual(self.labels(app), ["geo@1.10.0", "maps@0.2.0", "side@1.1.0"])
        self.succeed(app, "install", "--frozen")
        self.refuse_unchanged(app, "upgrade", "side", saying=["does not ask for a version"])
        self.refuse_unchanged(app, "upgrade", "goe", saying=["did you mean `geo`"])

    def test_a_release_that_drops_a_locked_target_is_passed_over(self):
        def release(name, version, targets, **more):
            contents = self.box.compile_library(f"lib{name}.so.1", packages.constant_adapter(name, 1))
            return self.publish_native(name, [self.artifact(name, target, contents) for target in targets], version, **more)

        both = [packages.HOST, "macos-arm64"]
        app = self.installed_app(deep=release("deep", "1.0.0", both))
        release("deep", "1.1.0", both)
        release("deep", "1.2.0", [packages.HOST])
        release("deep", "1.3.0", both, dependencies={"narrow": release("narrow", "1.0.0", [packages.HOST])})
        release("deep", "1.4.0", both, compiler="^2.0.0")
        said = self.succeed(app, "upgrade").stdout
        for text in ("v1.2.0: it drops aarch64-apple-darwin", "`narrow@1.0.0` has no", "v1.4.0: the package needs a compiler"):
            self.assertIn(text, said)
        self.assertEqual(self.labels(app), ["deep@1.1.0"])

    def test_nothing_changes_if_the_project_would_not_check(self):
        app = self.installed_app("import geo from geo\n", geo=self.publish("geo", version="1.0.0"))
        manifest = library("geo", version="1.1.0")["aug-package.json"]
        self.box.publish("repositories/geo", {**library("area"), "aug-package.json": manifest}, "v1.1.0")
        said = self.refuse_unchanged(app, "upgrade", saying=["nothing was changed", "--force"]).stdout
        self.assertRegex(said, r"(?s)breaking: `geo` was removed.*main\.aug:1")
        self.succeed(app, "upgrade", "--force")
        self.assertEqual(self.labels(app), ["geo@1.1.0"])

    def test_a_librarys_manifest_is_edited_where_it_declares_the_request(self):
        geo = self.releases("geo", "1.0.0", "1.1.0")
        own = self.box.write("own", library("mine", geo=f"{geo}#v1.0.0"))
        self.succeed(own, "upgrade")
        self.assertEqual(json.loads((own / "aug-package.json").read_text())["dependencies"], {"geo": f"{geo}#v1.1.0"})


class AddTest(ReleasesTest):
    def test_no_revision_means_head_and_latest_the_newest_release(self):
        geo = self.releases("geo", "1.9.0", "1.10.0", "2.0.0-rc.1")
        maps = self.in_folder("maps", "maps/v0.3.0", library("maps", version="0.3.0"))
        self.in_folder("server", "v7.0.0", library("server"))
        app = self.app()
        self.assertIn(f"`--latest` takes its newest release, {geo}#v1.10.0", self.succeed(app, "add", geo).stderr)
        self.assertEqual(self.labels(app), ["geo@2.0.0-rc.1"])
        self.succeed(app, "add", geo, maps.partition("#")[0], "--latest")
        self.assertEqual(self.requests(app), {"geo": f"{geo}#v1.10.0", "maps": maps})

    def test_several_requests_are_added_together_or_not_at_all(self):
        app, geo = self.app(), self.publish("geo")
        untagged = self.publish("side", tag="nightly").partition("#")[0]
        self.refuse_unchanged(app, "add", geo, "../nowhere", saying=["nowhere"])
        self.refuse_unchanged(app, "add", geo, geo.replace("v0.1.0", "main"), saying=["two of the requests"])
        self.refuse_unchanged(app, "add", untagged, "--latest", saying=["has no release"])
        self.refuse_unchanged(app, "add", geo, "--latest", saying=["nothing to choose"])

    def test_completions_offer_the_aliases(self):
        app = self.app(geo="../geo", maps="../maps")
        script = ('eval "$(august-pkg completions bash)"; COMP_WORDS=(august-pkg upgrade m); COMP_CWORD=2; _august_pkg; '
                  'echo "${COMPREPLY[@]}"')
        self.assertEqual(self.box.output(app, "bash", "-c", script), "maps\n")

    def test_init_writes_and_records_the_style_that_is_asked_for(self):
        self.succeed(".", "init", "app", "--block-style", "braces", "--indentation", "tabs", "--assignment", "to")
        app = self.box.root / "app"
        self.assertIn('string {\n\treturn "Hello', (app / "greetings.aug").read_text())
        self.assertIn("block_style: braces\nindentation: tabs\nassignment: to\n", (app / "main.yaml").read_text())
        self.succeed(app, "check")
