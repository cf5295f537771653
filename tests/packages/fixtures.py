"""Small packages, and the questions that tests of the package manager ask of a project."""

import base64
import hashlib
import json
from pathlib import Path

from tests.harness import packages
from tests.harness.sandbox import SandboxTest, remove, snapshot


def library(name, value=1, version="0.1.0", **dependencies):
    """A package that exports `NAME()`, which returns the value."""
    manifest = packages.source_manifest(name, version=version, dependencies=dependencies)
    return {"aug-package.json": packages.pretty(manifest), "src/export.aug": f"export {name} from api\n",
            "src/api.aug": f"{name}() returns int:\n    return {value}\n"}


def bare_library(name, value=1):
    """The same with no manifest."""
    return {"export.aug": f"export {name} from api\n", "api.aug": f"{name}() returns int:\n    return {value}\n"}


def npm_archive(files):
    return packages.tarball({f"package/{path}": text.encode() for path, text in files.items()})


def integrity(archive):
    return "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode()


class PackageTest(SandboxTest):
    def publish(self, name, value=1, version="0.1.0", tag=None, **dependencies):
        files = library(name, value, version, **dependencies)
        return self.box.publish(f"repositories/{name}", files, tag or f"v{version}")

    def artifact(self, name, target=packages.HOST, contents=b"never loaded", **fields):
        entry = self.box.serve_artifact(name, {f"lib/lib{name}.so.1": contents}, target)
        return {**entry, **fields}

    def publish_native(self, name, artifacts, version="0.1.0", **more):
        files = packages.constant_package(name, artifacts, version=version, **more)
        return self.box.publish(f"repositories/{name}", files, f"v{version}")

    def head(self, name):
        return self.box.git(f"repositories/{name}", "rev-parse", "HEAD")

    def app(self, main="", folder="app", **requests):
        return self.box.application(main, requests, folder)

    def installed_app(self, main="", folder="app", **requests):
        app = self.app(main, folder, **requests)
        self.succeed(app, "install")
        return app

    def lock(self, app: Path):
        return json.loads((app / "aug.lock.json").read_text())

    def commits(self, app):
        return {entry["request"]: entry["commit"] for entry in self.lock(app)["git"]}

    def labels(self, app):
        return sorted(f"{entry['name']}@{entry['version']}" for entry in self.lock(app)["packages"])

    def folder_of(self, app, alias):
        return app / ".aug-packages" / self.lock(app)["roots"][alias]

    def forget(self, app):
        """Leaves only what is under version control, as on a teammate's machine."""
        remove(self.box.cache)
        remove(app / ".aug-packages")

    def refuse_unchanged(self, app, *arguments, saying, env=None):
        """The command fails, and leaves the project's files and folders as they were."""
        before = snapshot(app), sorted(app.rglob("*"))
        result = self.refuse(app, *arguments, saying=saying, env=env)
        self.assertEqual((snapshot(app), sorted(app.rglob("*"))), before)
        return result

    def logging_git(self):
        """An environment whose git notes each call, and the file with the notes."""
        log = self.box.root / "git.log"
        log.write_text("")
        wrapper = self.box.write("tools", {"git": f'#!/bin/sh\necho "$*" >>"{log}"\nexec git "$@"\n'}) / "git"
        wrapper.chmod(0o755)
        return {"AUG_GIT": str(wrapper)}, log
