"""Small packages, and the questions that tests of the package manager ask of a project."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tests.harness import packages
from tests.harness.sandbox import Completed, SandboxTest, Word, remove, snapshot


def library(name: str, value: int = 1, version: str = "0.1.0", **dependencies: str) -> dict[str, str]:
    """A package that exports `NAME()`, which returns the value."""
    manifest = packages.source_manifest(name, version=version, dependencies=dependencies)
    return {"aug-package.json": packages.pretty(manifest), "src/export.aug": f"export {name} from api\n",
            "src/api.aug": f"{name}() returns int:\n    return {value}\n"}


def bare_library(name: str, value: int = 1) -> dict[str, str]:
    """The same with no manifest."""
    return {"export.aug": f"export {name} from api\n", "api.aug": f"{name}() returns int:\n    return {value}\n"}


def npm_archive(files: Mapping[str, str]) -> bytes:
    return packages.tarball({f"package/{path}": text.encode() for path, text in files.items()})


def integrity(archive: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(archive).digest()).decode()


class PackageTest(SandboxTest):
    def publish(self, name: str, value: int = 1, version: str = "0.1.0", tag: str = "", **dependencies: str) -> str:
        files = library(name, value, version, **dependencies)
        return self.box.publish(f"repositories/{name}", files, tag or f"v{version}")

    def artifact(self, name: str, target: str = packages.HOST, contents: bytes = b"never loaded",
                 **fields: object) -> packages.JsonObject:
        entry = self.box.serve_artifact(name, {f"lib/lib{name}.so.1": contents}, target)
        return {**entry, **fields}

    def publish_native(self, name: str, artifacts: Sequence[packages.JsonObject], version: str = "0.1.0",
                       **more: object) -> str:
        files = packages.constant_package(name, artifacts, version=version, **more)
        return self.box.publish(f"repositories/{name}", files, f"v{version}")

    def head(self, name: str) -> str:
        return self.box.git(f"repositories/{name}", "rev-parse", "HEAD")

    def app(self, main: str = "", folder: str = "app", **requests: str) -> Path:
        return self.box.application(main, requests, folder)

    def installed_app(self, main: str = "", folder: str = "app", **requests: str) -> Path:
        app = self.app(main, folder, **requests)
        self.succeed(app, "install")
        return app

    def lock(self, app: Path) -> Any:
        return json.loads((app / "aug.lock.json").read_text())

    def commits(self, app: Path) -> dict[str, str]:
        return {entry["request"]: entry["commit"] for entry in self.lock(app)["git"]}

    def labels(self, app: Path) -> list[str]:
        return sorted(f"{entry['name']}@{entry['version']}" for entry in self.lock(app)["packages"])

    def folder_of(self, app: Path, alias: str) -> Path:
        return app / ".aug-packages" / str(self.lock(app)["roots"][alias])

    def forget(self, app: Path) -> None:
        """Leaves only what is under version control, as on a teammate's machine."""
        remove(self.box.cache)
        remove(app / ".aug-packages")

    def refuse_unchanged(self, app: Path, *arguments: Word, saying: list[str],
                         env: Mapping[str, str] | None = None) -> Completed:
        """The command fails, and leaves the project's files and folders as they were."""
        before = snapshot(app), sorted(app.rglob("*"))
        result = self.refuse(app, *arguments, saying=saying, env=env)
        self.assertEqual((snapshot(app), sorted(app.rglob("*"))), before)
        return result

    def logging_git(self) -> tuple[dict[str, str], Path]:
        """An environment whose git notes each call, and the file with the notes."""
        log = self.box.root / "git.log"
        log.write_text("")
        wrapper = self.box.write("tools", {"git": f'#!/bin/sh\necho "$*" >>"{log}"\nexec git "$@"\n'}) / "git"
        wrapper.chmod(0o755)
        return {"AUG_GIT": str(wrapper)}, log
