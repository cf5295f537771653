"""Many small repositories on one HTTPS host: installing them beside Cargo and bun, upgrading them, and a workspace."""

import gzip
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import median

from tests.bench.measure import Row, Sample, race, sample, timed
from tests.bench.workshop import Workshop
from tests.harness.sandbox import PRODUCT, Word, remove
from tests.harness.server import Exchange
from tests.packages.fixtures import library

ROUNDS = 7
STATES = ("empty cache", "full cache", "already installed")


def serve(shop: Workshop, repository: Path, latency: float) -> str:
    """Serves a repository by git's smart protocol, waiting that many seconds before each answer. Returns its URL."""
    def answer(exchange: Exchange) -> None:
        time.sleep(latency)
        body = exchange.rfile.read(int(exchange.headers.get("Content-Length", 0)))
        if exchange.headers.get("Content-Encoding") == "gzip":
            body = gzip.decompress(body)

        protocol = exchange.headers.get("Git-Protocol", "")
        is_first = exchange.command == "GET"
        command: list[Word] = ["git", "upload-pack", "--stateless-rpc", *(["--advertise-refs"] if is_first else []), repository]
        data = subprocess.run(command, input=body, capture_output=True, env={**shop.env, "GIT_PROTOCOL": protocol}).stdout
        if is_first and "version=2" not in protocol:
            data = b"001e# service=git-upload-pack\n0000" + data
        exchange.answer(data, headers={"Content-Type": f"application/x-git-upload-pack-{'advertisement' if is_first else 'result'}"})

    path = f"/{latency}/{repository.relative_to(shop.root)}.git"
    shop.server.serve(f"{path}/git-upload-pack", answer)
    return shop.server.serve(f"{path}/info/refs", answer).removesuffix("/info/refs")


def publish_for_all(shop: Workshop, name: str) -> Path:
    """A repository that august-pkg, Cargo and bun each take for a package."""
    files = {"export.aug": "export one from api\n", "api.aug": "one():\n    return 1\n", "src/lib.rs": "",
             "package.json": json.dumps({"name": name, "version": "0.1.0"}),
             "Cargo.toml": f'[package]\nname = "{name}"\nversion = "0.1.0"\n'}
    shop.publish(f"hosted/{name}", files)
    return shop.root / "hosted" / name


class Tool:
    """One package manager's project. `mark` matches one file below `installed` for each package."""

    def __init__(self, project: Path, lock: list[Word], install: list[Word], installed: Path, cache: Path, mark: str) -> None:
        self.project, self.lock, self.install, self.installed, self.cache, self.mark = project, lock, install, installed, cache, mark

    def time_three_ways(self, env: Mapping[str, str], count: int) -> list[float]:
        times = []
        removals: list[list[Path]] = [[self.cache, self.installed], [self.installed], []]
        for folders in removals:
            for folder in folders:
                remove(folder)
            os.sync()
            times.append(sample(self.install, self.project, env).seconds * 1000)
            if len([*self.installed.glob(self.mark)]) != count:
                sys.exit(f"{self.install[0]} did not install the packages")
        return times


def tools_for(shop: Workshop, top: Path, urls: Mapping[str, str]) -> dict[str, Tool]:
    cargo, bun = (shutil.which(name) or sys.exit(f"`{name}` is not on PATH") for name in ("cargo", "bun"))
    ours = shop.application("", {name: f"{url}#v0.1.0" for name, url in urls.items()}, top / "august")
    crates = "".join(f'{name} = {{ git = "{url}", tag = "v0.1.0" }}\n' for name, url in urls.items())
    rust = shop.write(top / "cargo", {"src/lib.rs": "", "Cargo.toml": f'[package]\nname = "app"\nversion = "0.1.0"\n[dependencies]\n{crates}'})
    node = shop.write(top / "bun", {"package.json": json.dumps({"dependencies": {name: f"git+{url}#v0.1.0" for name, url in urls.items()}})})
    return {
        "august-pkg": Tool(ours, [PRODUCT, "install"], [PRODUCT, "install", "--frozen"], ours / ".aug-packages", shop.cache,
                           "snapshots/*/packages/*/api.aug"),
        "Cargo": Tool(rust, [cargo, "fetch"], [cargo, "fetch", "--locked"], top / "cargo-home/git/checkouts", top / "cargo-home", "*/*/api.aug"),
        "bun": Tool(node, [bun, "install"], [bun, "install", "--frozen-lockfile"], node / "node_modules", top / "bun-cache", "*/api.aug")}


def installs(shop: Workshop) -> Iterator[Row]:
    repositories = {f"part{index}": publish_for_all(shop, f"part{index}") for index in range(40)}
    for milliseconds, limits in ((0, [1.0, 0.6, 0.6]), (50, [0.2, 0.6, 0.6])):
        top = shop.root / f"from-git{milliseconds}"
        tools = tools_for(shop, top, {name: serve(shop, folder, milliseconds / 1000) for name, folder in repositories.items()})
        authority = shop.env["SSL_CERT_FILE"]
        env = {**shop.env, "PATH": os.environ["PATH"], "GIT_SSL_CAINFO": authority, "CARGO_HTTP_CAINFO": authority, "DO_NOT_TRACK": "1",
               "CARGO_HOME": str(tools["Cargo"].cache), "BUN_INSTALL_CACHE_DIR": str(tools["bun"].cache),
               "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", str(Path.home() / ".rustup"))}
        for tool in tools.values():
            sample(tool.lock, tool.project, env)

        rounds = [{name: tool.time_three_ways(env, len(repositories)) for name, tool in tools.items()} for _ in range(ROUNDS)]
        for way, (state, limit) in enumerate(zip(STATES, limits)):
            times = {name: median(runs[name][way] for runs in rounds) for name in tools}
            faster, slower = sorted(("Cargo", "bun"), key=times.__getitem__)
            yield Row(f"Install 40 repositories, {milliseconds} ms away, {state}", f"{faster} ({slower}: {times[slower]:.1f} ms)",
                      times["august-pkg"], times[faster], "ms", limit)


def upgrade(shop: Workshop) -> Iterator[Row]:
    """Every repository has a new release, so each is asked for its tags and then fetched."""
    names = [f"part{index}" for index in range(100)]
    for name in names:
        shop.publish(f"upgraded/{name}", library(name, version="1.0.0"), "v1.0.0")
    app = shop.application("", {name: serve(shop, shop.root / "upgraded" / name, 0.05) + "#v1.0.0" for name in names}, "upgrading")
    shop.output(app, PRODUCT, "install")
    for name in names:
        shop.publish(f"upgraded/{name}", library(name, version="1.1.0"), "v1.1.0")
    shop.write("in-turn/august-pkg", {"config.toml": "parallelism = 1\n"})

    def preview(env: Mapping[str, str]) -> Sample:
        remove(shop.cache)
        taken = sample([PRODUCT, "upgrade", "--preview"], app, {**shop.env, **env})
        if taken.output.count("#v1.1.0\n") != len(names):
            sys.exit("the preview did not find every release")
        return taken

    samples = race(lambda: preview({}), lambda: preview({"XDG_CONFIG_HOME": str(shop.root / "in-turn")}), rounds=1)
    yield timed("`upgrade --preview` of 100 repositories, 50 ms away", "Asking them in turn", samples, 1 / 3)


def workspace(shop: Workshop) -> Iterator[Row]:
    """Ten applications, each over four libraries of its own and one package from git."""
    request = shop.publish("shared-by-all", library("geo"))
    main = "import geo from geo\nprint(value=geo())\n"
    alone = shop.application(main, {"geo": request}, "alone")
    root = shop.write("team", {"main.yaml": f'workspace: ["apps/*", "libs/*"]\npackages:\n  geo: "{request}"\n'})
    for app in range(10):
        libraries = [f"lib{app}_{index}" for index in range(4)]
        for name in libraries:
            shop.write(root / "libs" / name, library(name))
        shop.application(main, {name: f"../../libs/{name}" for name in libraries}, root / f"apps/app{app}")

    ours, peer = shop.command(root, PRODUCT, "build", "--workspace"), shop.command(alone, PRODUCT, "build")
    yield timed("`build --workspace` of 50 members, with nothing changed", "One project", race(ours, peer, 101, same_output=False), 3.0)
