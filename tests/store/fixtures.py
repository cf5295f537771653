"""An application that depends on native packages whose archives and servers each test shapes."""

import random
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from tests.harness import packages
from tests.harness.sandbox import PRODUCT, SandboxTest
from tests.harness.server import Exchange, Route

LIBRARY = "lib/libdemo.so.1"
# Incompressible, so that an archive takes several reads.
FILES = packages.artifact_files({LIBRARY: random.Random(1).randbytes(100_000), "share/notes.txt": b"Notes.\n"})
ARCHIVE = packages.tarball(FILES)


def in_turn(*answers: Route) -> Route:
    """Gives these answers in order, and then repeats the last."""
    pending = list(answers)

    def route(exchange: Exchange) -> None:
        answer = pending.pop(0) if len(pending) > 1 else pending[0]
        if isinstance(answer, bytes):
            exchange.answer(answer)
        else:
            answer(exchange)
    return route


def status(code: int, headers: Mapping[str, str] | None = None) -> Route:
    return lambda exchange: exchange.answer(b"See the status.", code, headers)


def redirect(location: str) -> Route:
    return status(302, {"Location": location})


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("the awaited state never came")
        time.sleep(0.01)


class StoreTest(SandboxTest):
    @property
    def store(self) -> Path:
        return self.box.cache / "artifacts/v1"

    def entry(self, archive: bytes = ARCHIVE) -> Path:
        return self.store / "entries" / packages.digest(archive)

    def package(self, name: str = "demo", archive: bytes = ARCHIVE, files: Mapping[str, bytes] = FILES,
                route: Route | None = None, **fields: object) -> dict[str, str]:
        """Writes the package in a folder of its name, serves its archive at `/NAME.tar.gz` and returns its request."""
        url = self.box.server.serve(f"/{name}.tar.gz", archive if route is None else route)
        artifact = {**packages.artifact_entry(url, archive, files), **fields}
        self.box.write(name, packages.constant_package(name, [artifact]))
        return {name: f"../{name}"}

    def depend(self, archive: bytes = ARCHIVE, files: Mapping[str, bytes] = FILES, route: Route | None = None,
               **fields: object) -> Path:
        """Makes `app` depend on the package `demo`."""
        return self.box.application(requests=self.package("demo", archive, files, route, **fields))

    def configure(self, text: str) -> None:
        self.box.write("config/august-pkg", {"config.toml": text})

    def start(self, folder: str, *arguments: str) -> tuple[subprocess.Popen[bytes], Path]:
        """Starts august-pkg, and returns it with the file that takes its output."""
        log = self.box.root / f"{folder}-{arguments[0]}.log"
        with log.open("wb") as output:
            process = subprocess.Popen([PRODUCT, *arguments], cwd=self.box.root / folder, env=self.box.env,
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process, log

    def assert_stored(self, archive: bytes = ARCHIVE, files: Mapping[str, bytes] = FILES) -> None:
        folder = self.entry(archive) / "files"
        found = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        self.assertEqual(sorted(found), sorted(files))
        self.assertTrue(found == files and (self.entry(archive) / "archive").read_bytes() == archive)
        self.assertEqual(list(self.store.glob("staging/*")), [])

    def assert_refused(self, *saying: str, env: Mapping[str, str] | None = None) -> str:
        """The install must fail, naming the package and a next step, and leave nothing. Returns its messages."""
        result = self.refuse("app", "install", saying=[*saying, "demo@0.1.0", "help:"], env=env)
        self.assertEqual([*self.store.glob("entries/*"), *self.store.glob("staging/*")], [])
        self.assertFalse((self.box.root / "app/aug.lock.json").exists())
        return result.stderr
