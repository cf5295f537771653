"""Installs the same files with august-pkg, uv and bun, each from its own lock and in its own format, over loopback HTTPS."""

import io
import itertools
import json
import os
import shutil
import sys
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from tests.bench import repositories
from tests.bench.measure import Row, Sample
from tests.bench.workshop import Workshop
from tests.harness import packages
from tests.harness.sandbox import PRODUCT, Word, remove
from tests.harness.server import Exchange
from tests.packages.fixtures import integrity

Contents = Mapping[str, Mapping[str, bytes]]

ROUNDS = 21
MEGABYTE = 1_000_000
CODE = Path("/usr/lib/llvm-19/lib/libLLVM.so")
LIBRARY = "lib/library.so"
# The level that archives usually have, which decides how long inflating takes.
COMPRESSION = 6


@dataclass
class Installer:
    name: str
    project: Path
    command: list[Word]
    installed: Path
    cache: Path
    # A file that each package has in `installed`, and the folder below which the libraries end up.
    marker: str
    libraries: Path

    def run(self, shop: Workshop, contents: Contents, removing: Sequence[Path]) -> Sample:
        for folder in removing:
            remove(folder)
        os.sync()
        sample = shop.command(self.project, *self.command)()
        found = {file.read_bytes() for file in self.libraries.rglob(LIBRARY)}
        if len([*self.installed.rglob(self.marker)]) != len(contents) or found != {files[LIBRARY] for files in contents.values()}:
            sys.exit(f"{self.name} did not install the packages")
        return sample


def ours(shop: Workshop, top: Path, contents: Contents) -> Installer:
    for name, payload in contents.items():
        files = packages.artifact_files(payload)
        archive = packages.tarball(files, level=COMPRESSION)
        entry = packages.artifact_entry(shop.server.serve(f"/{top.name}/{name}.tar.gz", archive), archive, files)
        shop.write(top / name, packages.constant_package(name, [entry]))
    project = shop.application("", {name: f"../{name}" for name in contents}, top / "august")
    shop.output(project, PRODUCT, "install")
    command: list[Word] = [PRODUCT, "install", "--frozen"]
    return Installer("august-pkg", project, command, project / ".aug-packages", shop.cache, "aug-package.json", shop.cache)


def wheel(name: str, payload: Mapping[str, bytes]) -> bytes:
    about = {"METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n", "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"}
    files = {f"{name}/{path}": data for path, data in payload.items()}
    files |= {f"{name}-1.dist-info/{path}": text.encode() for path, text in about.items()}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=COMPRESSION) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
        archive.writestr(f"{name}-1.dist-info/RECORD", "".join(f"{path},,\n" for path in archive.namelist()))
    return buffer.getvalue()


def uv(shop: Workshop, top: Path, contents: Contents) -> Installer:
    lock = ["lock-version = '1.0'", "created-by = 'august-pkg'"]
    for name, payload in contents.items():
        archive = wheel(name, payload)
        # Without this header uv would ask the server again although its cache is full.
        route = partial(Exchange.answer, body=archive, headers={"Cache-Control": "max-age=86400"})
        url = shop.server.serve(f"/{name}-1-py3-none-any.whl", route)
        lock += ["[[packages]]", f"name = '{name}'", "version = '1'",
                 "[[packages.wheels]]", f"url = '{url}'", f"hashes.sha256 = '{packages.digest(archive)}'"]
    project = shop.write(top / "uv", {"pylock.toml": "\n".join(lock)})
    command: list[Word] = [find("uv"), "pip", "sync", "pylock.toml", "--no-index", "--no-python-downloads",
                           f"--python={sys.executable}", "--target=installed", "--cache-dir=cache"]
    return Installer("uv", project, command, project / "installed", project / "cache", "METADATA", project / "installed")


def bun(shop: Workshop, top: Path, contents: Contents) -> Installer:
    for name, payload in contents.items():
        manifest = {"name": name, "version": "1.0.0"}
        files = {"package.json": json.dumps(manifest).encode(), **payload}
        archive = packages.tarball({f"package/{path}": data for path, data in files.items()}, level=COMPRESSION)
        release: packages.JsonObject = {"dist": {"tarball": shop.server.serve(f"/{name}.tgz", archive), "integrity": integrity(archive)}}
        release.update(manifest)
        shop.server.serve(f"/{name}", json.dumps({"name": name, "dist-tags": {}, "versions": {"1.0.0": release}}).encode())
    project = shop.write(top / "bun", {"package.json": json.dumps({"dependencies": {name: "1.0.0" for name in contents}})})
    command: list[Word] = [find("bun"), "install", f"--registry={shop.server.url}", f"--cafile={shop.env['SSL_CERT_FILE']}",
                           f"--cache-dir={project / 'cache'}"]
    shop.output(project, *command)
    installed = project / "node_modules"
    return Installer("bun", project, [*command, "--frozen-lockfile"], installed, project / "cache", "package.json", installed)


def find(program: str) -> str:
    return shutil.which(program) or sys.exit(f"`{program}` is not on PATH")


def install_three_ways(shop: Workshop, installer: Installer, contents: Contents) -> list[float]:
    removals: list[list[Path]] = [[installer.cache, installer.installed], [installer.installed], []]
    return [installer.run(shop, contents, removing).seconds * 1000 for removing in removals]


def compare(shop: Workshop, work: str, contents: Contents, limits: list[float]) -> Iterator[Row]:
    shop.env["DO_NOT_TRACK"] = "1"
    installers = [prepare(shop, shop.root / f"installing{len(contents)}", contents) for prepare in (ours, uv, bun)]
    rounds = [[install_three_ways(shop, installer, contents) for installer in installers] for _ in range(ROUNDS)]
    for way, (state, limit) in enumerate(zip(("empty cache", "full cache", "already installed"), limits)):
        times = {installer.name: median(runs[index][way] for runs in rounds) for index, installer in enumerate(installers)}
        faster, slower = sorted(("uv", "bun"), key=times.__getitem__)
        beside = f"{faster} ({slower}: {times[slower]:.1f} ms)"
        yield Row(f"Install {work}, {state}", beside, times["august-pkg"], times[faster], "ms", limit)


def many_packages(count: int) -> Contents:
    """The libraries are slices of LLVM's, and the headers are its own, so that they compress as real ones do."""
    code = CODE.read_bytes()
    headers = itertools.cycle(file.read_bytes() for file in sorted(Path("/usr/include/llvm-19").rglob("*.h")))
    starts = range(20 * MEGABYTE, 100 * MEGABYTE, 80 * MEGABYTE // count)
    return {f"part{index}": {LIBRARY: code[start:start + MEGABYTE], **{f"include/{number}.h": next(headers) for number in range(50)}}
            for index, start in enumerate(starts)}


def one_library(copies: int) -> Contents:
    return {"whole": {LIBRARY: CODE.read_bytes()[:120 * MEGABYTE] * copies}}


def installs(shop: Workshop) -> Iterator[Row]:
    yield from compare(shop, "40 packages", many_packages(40), [1.1, 0.6, 0.8])
    yield from compare(shop, "one 120 MB library", one_library(1), [1.0, 0.9, 0.6])
    yield from repositories.installs(shop)
