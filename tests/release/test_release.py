"""`package release`, `package check` and `package workflow`."""

import json
import shutil

from tests.harness import packages
from tests.release.author import ANSWER_MAIN, ARCHIVE, OTHER_ID, OTHER_TRIPLE, AuthorTest, append, edit, read_json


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
