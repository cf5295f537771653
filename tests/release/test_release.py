"""`package release`, `package check` and `package workflow`."""

import json
import shutil
import textwrap

from tests.harness import packages
from tests.release.author import (ANSWER_MAIN, ARCHIVE, OTHER_ID, OTHER_TRIPLE, AuthorTest, append, edit, members,
                                  read_json)


class ReleaseTest(AuthorTest):
    def release(self, package, tag):
        """Tags, rehearses, and uploads what the rehearsal lists. Returns the request."""
        request = self.box.publish(package, {}, tag)
        for upload in json.loads(self.succeed(package, "package", "release", "--tag", tag, "--json").stdout)["uploads"]:
            self.box.server.serve(upload["url"].removeprefix(self.box.server.url),
                                  (package / upload["file"]).read_bytes())
        return request

    def test_a_fix_is_released_for_every_target_and_reaches_the_consumer(self):
        package = self.answer()
        append(package / "native/recipe.toml", f"[targets.{OTHER_TRIPLE}]\n")
        self.succeed(package, "package", "build", "--target", OTHER_TRIPLE)
        self.succeed(package, "package", "build", "--record")
        request = self.release(package, "v0.1.0")
        self.assertEqual(self.box.server.log, [])
        self.box.output(package / "dist", "sha256sum", "--check", "--strict", "SHA256SUMS")

        consumer = {"XDG_CACHE_HOME": str(self.box.root / "consumer-cache")}
        app = self.box.application(ANSWER_MAIN, {"answer": request.replace("#v0.1.0", "#main")})
        self.assertEqual(self.succeed(app, "run", env=consumer).stdout, "41\n")

        edit(package / "native/adapter.c", "41", "42")
        edit(package / "aug-package.json", '"version": "0.1.0"', '"version": "0.1.1"')
        stale = f"native-{OTHER_ID}.tar.gz"
        self.box.publish(package, {}, "v0.1.1")
        self.refuse(package, "package", "release", "--tag", "v0.1.1", saying=["PACKAGE_RELEASE", "other native inputs"])
        self.refuse(package, "package", "build", "--record", saying=["NATIVE_LOCAL_STALE", stale])

        # Deleting the stale archive is no way round: the target would be missing from the release.
        (package / "dist" / stale).rename(self.box.root / stale)
        self.refuse(package, "package", "build", "--record", "--no-build", saying=["would drop", OTHER_TRIPLE])
        self.succeed(package, "package", "build", "--record", "--target", OTHER_TRIPLE)

        # Nor is putting it back after the hashes are recorded.
        self.box.publish(package, {}, "v0.1.1")
        shutil.copy(self.box.root / stale, package / "dist")
        self.refuse(package, "package", "release", "--tag", "v0.1.1", saying=[stale, "other native inputs"])
        self.succeed(package, "package", "build", "--target", OTHER_TRIPLE)
        self.release(package, "v0.1.1")

        update = self.succeed(app, "update", env=consumer)
        for fact in ("0.1.0", "0.1.1", packages.HOST_TRIPLE, "another artifact"):
            self.assertIn(fact, update.stdout + update.stderr)
        self.assertEqual(self.succeed(app, "run", env=consumer).stdout, "42\n")

    def test_a_submodule_is_named(self):
        package = self.answer()
        self.box.publish(package / "native/deep", {"deep.c": "\n"})
        self.succeed(package, "package", "build", "--record")
        self.box.publish(package, {})
        self.refuse(package, "package", "release", "--tag", "v0.1.0", saying=["`native/deep` is a submodule"])

    def test_debug_information_is_uploaded_apart_and_fits_the_library(self):
        package = self.answer()
        self.succeed(package, "package", "build")
        edit(package / "native/adapter.c", "int64_t answer_v1", "\n\nint64_t answer_v1")
        self.succeed(package, "package", "build", "--record")
        self.box.publish(package, {})
        uploads = json.loads(self.succeed(package, "package", "release", "--tag", "v0.1.0", "--json").stdout)["uploads"]

        files = members(package / ARCHIVE)
        debug = json.loads(files["provenance.json"])["debug"]
        self.assertEqual([upload["file"] for upload in uploads], [ARCHIVE, f"dist/{debug['archive']}"])
        self.assertEqual([path.name for path in package.glob("dist/debug-*")], [debug["archive"]])
        self.assertNotIn(b".debug_line", files["lib/libanswer.so.1"])

        packed = (package / "dist" / debug["archive"]).read_bytes()
        self.assertEqual((debug["sha256"], debug["bytes"]), (packages.digest(packed), len(packed)))
        build_id = debug["buildId"]
        self.assertEqual(list(members(package / "dist" / debug["archive"])), [f"{build_id[:2]}/{build_id[2:]}.debug"])
        self.assertIn(bytes.fromhex(build_id), files["lib/libanswer.so.1"])

        (package / "dist" / debug["archive"]).write_bytes(packed[:-1])
        self.refuse(package, "package", "release", "--tag", "v0.1.0", saying=[debug["archive"], "is not the file"])

    def test_unchanged_archives_serve_a_later_version(self):
        package = self.answer()
        self.succeed(package, "package", "build", "--record")
        self.release(package, "v0.1.0")
        shutil.rmtree(package / "dist")
        edit(package / "aug-package.json", '"version": "0.1.0"', '"version": "0.1.1"')
        self.release(package, "v0.1.1")
        (artifact,) = read_json(package / "aug-package.json")["native"]["artifacts"]
        self.assertEqual([self.box.server.url + request.path for request in self.box.server.log], [artifact["url"]])
        self.assertIn("/v0.1.0/", artifact["url"])
        self.assertIn("keeps the address of another version",
                      self.succeed(package, "package", "release", "--tag", "v0.1.1").stderr)

    def test_only_a_clean_recorded_tagged_commit_is_released(self):
        package = self.answer("my repository/packages/answer")
        repository = package.parents[1]

        def refused(*saying, tag="v0.1.0"):
            self.refuse(package, "package", "release", "--tag", tag, saying=["PACKAGE_RELEASE", *saying])

        self.succeed(package, "package", "build")
        refused("git repository")
        self.box.publish(repository, {}, "other")
        refused("no tag `v0.1.0`")
        refused("does not match the version", tag="other")
        self.box.publish(repository, {})
        refused("--record")
        self.succeed(package, "package", "build", "--record")
        refused("not committed", "aug-package.json")
        self.box.publish(repository, {".gitignore": "*.inc\n"}, "other")
        refused("not on the current commit")
        self.box.publish(repository, {})
        self.box.write(package, {"native/secret.inc": ""})
        refused("native/secret.inc")
        (package / "native/secret.inc").unlink()
        (package / ARCHIVE).rename(self.box.root / "archive")
        refused(ARCHIVE, "missing")
        (self.box.root / "archive").rename(package / ARCHIVE)
        self.succeed(package, "package", "release", "--tag", "v0.1.0")

        # This works in the author's folder only.
        self.box.publish(repository,
                         {".gitignore": "extra.aug\n", "packages/answer/src/extra.aug": "extra():\n    pass\n",
                                      "packages/answer/src/export.aug": "export extra from extra\n"})
        refused("a consumer", "extra")


class VersionTest(AuthorTest):
    def tag(self, version, export, folder=".", prefix="v", name="geo"):
        """Commits and tags a package that exports one function. Returns the command that releases it."""
        manifest = {"format": 1, "name": name, "version": version, "compiler": "1.0.0", "source": "src"}
        self.box.publish("repository", {".gitignore": ".aug-*\naug.lock.json\n",
                                        f"{folder}/aug-package.json": json.dumps(manifest),
                                        f"{folder}/src/export.aug": f"export {export} from api\n",
                                        f"{folder}/src/api.aug": f"{export}():\n    return 1\n"}, prefix + version)
        return f"repository/{folder}", "package", "release", "--tag", prefix + version

    def test_a_release_is_compared_with_the_last_one_that_promised_something(self):
        self.succeed(*self.tag("1.9.0", "area"))
        self.succeed(*self.tag("2.0.0", "volume"))
        self.assertIn("with `v1.9.0`", self.succeed(*self.tag("1.10.0", "area")).stderr)
        self.tag("1.10.1-rc.1", "surface")
        self.refuse(*self.tag("1.10.1", "surface"), saying=["PACKAGE_DIFF", "from 1.10.0", "`area`", "2.0.0 or later"])

    def test_each_folder_counts_its_own_versions(self):
        self.succeed(*self.tag("1.0.0", "area", "geo", "geo/v"))
        self.succeed(*self.tag("1.0.1", "mean", "stats", "stats/v", name="stats"))
        self.refuse(*self.tag("1.0.2", "surface", "geo", "geo/v"), saying=["from 1.0.0", "`area`"])
        self.refuse("repository/stats", "package", "release", "--tag", "geo/v1.0.2", saying=["does not match", "1.0.1"])

    def test_a_shallow_clone_cannot_hide_the_release_before(self):
        self.tag("1.0.0", "area")
        self.tag("1.0.1", "surface")
        self.box.git(".", "clone", "--quiet", "--depth=1", f"file://{self.box.root}/repository", "shallow")
        self.refuse("shallow", "package", "release", "--tag", "v1.0.1", saying=["shallow", "--unshallow"])

    def test_a_release_that_does_not_compile_can_be_repaired(self):
        self.tag("1.0.0", "class")
        self.assertIn("cannot be compared", self.succeed(*self.tag("1.0.1", "area")).stderr)

    def test_pack_leaves_out_what_git_ignores(self):
        self.tag("1.0.0", "area")
        package = self.box.write("repository", {".gitignore": ".aug-*\nlocal/\n", "local/keys.aug": "# Private.\n",
                                                "src/new.aug": "# Not yet committed.\n"})
        packed = members(self.succeed(package, "pack").stdout.strip())
        self.assertEqual([name for name in packed if name.endswith(".aug")],
                         ["package/src/api.aug", "package/src/export.aug", "package/src/new.aug"])
        append(package / ".gitignore", "new.aug\n")
        self.refuse(package, "pack", saying=["git ignores `src/new.aug`"])


class CheckTest(AuthorTest):
    def test_all_that_is_missing_is_reported(self):
        package = self.answer()
        self.refuse(package, "package", "check", saying=["`answer` has no documentation", "no test", "LICENSE",
                                                         "THIRD_PARTY_NOTICES.md"])
        report = json.loads(self.refuse(package, "package", "check", "--json", saying=[]).stdout)
        self.assertEqual([finding["check"] for finding in report["findings"]], ["docs", "tests", "license", "notices"])

    def test_a_starter_lacks_only_a_licence(self):
        package = self.starter("c")
        self.refuse(package, "package", "check", saying=["LICENSE"])
        self.succeed(self.box.write(package, {"LICENSE": "Terms.\n"}), "package", "check")


class WorkflowTest(AuthorTest):
    def test_the_workflow_follows_the_recipe(self):
        self.copy("adapters/blake3")
        package = self.box.root / "adapters/blake3"
        text = self.succeed(package, "package", "workflow").stdout
        for expected in ("id: linux-arm64", "id: linux-x64", "container: debian:12", " librust-blake3-dev ", " cargo "):
            self.assertIn(expected, text)
        self.succeed(package, "package", "workflow", "--write")
        file = package / ".github/workflows/release.yml"
        self.assertEqual(file.read_text(), text)
        append(file, "# Mine.\n")
        self.refuse(package, "package", "workflow", "--write", saying=["PACKAGE_WORKFLOW", "release.yml"])
        self.assertTrue(file.read_text().endswith("# Mine.\n"))

    def test_crates_from_a_registry_get_a_current_cargo(self):
        package = self.starter("rust")
        text = self.succeed(package, "package", "workflow").stdout
        self.assertIn("container: rust:1-bookworm", text)
        self.assertNotIn(" cargo ", text)
        edit(package / "native/recipe.toml", '">=1.64"', '"1.80"')
        self.assertIn("container: rust:1.80-bookworm", self.succeed(package, "package", "workflow").stdout)

    def test_a_package_in_a_subfolder_gets_its_own_workflow_and_tag(self):
        package = self.answer("repository/bindings/answer")
        self.box.publish("repository", {})
        self.assertIn("not the address of a GitHub release", self.succeed(package, "package", "workflow").stderr)
        edit(package / "native/recipe.toml", "/v{version}", "/releases/download/answer/v{version}")
        self.assertNotIn("warning", self.succeed(package, "package", "workflow", "--write").stderr)

        text = (self.box.root / "repository/.github/workflows/release-bindings-answer.yml").read_text()
        for expected in ("working-directory: ./bindings/answer", "path: bindings/answer/dist/*.tar.gz",
                         'tag="answer/v$version"', "fetch-depth: 0"):
            self.assertIn(expected, text)

    def test_the_workflow_stops_unless_the_manifest_points_to_its_release(self):
        text = self.succeed(self.answer(), "package", "workflow").stdout
        script = textwrap.dedent(text.split("points to this release\n        run: |\n")[1].split("      - name")[0])
        runner = {"GITHUB_SERVER_URL": "https://forge.invalid", "GITHUB_REPOSITORY": "Acme/geo", "TAG": "geo/v1.0.0"}
        for url, passes in [("acme/geo/releases/download/geo%2Fv1.0.0", True),
                            ("acme/geo/releases/download/geo/v0.9.0", False),
                            ("other/geo/releases/download/geo/v1.0.0", False)]:
            uploads = {"uploads": [{"url": f"https://forge.invalid/{url}/native.tar.gz"}]}
            folder = self.box.write("runner", {"dist/uploads.json": json.dumps(uploads)})
            self.assertEqual(self.box.run(folder, "sh", "-ec", script, env=runner).returncode == 0, passes, url)
