"""Calls through generated Rust bindings, beside the same calls from Rust through a shared library."""

from collections.abc import Iterator
from pathlib import Path

from tests.bench.measure import Row, race, timed
from tests.bench.workshop import PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT

SOURCES = PROGRAMS / "rust"
CRATES = ["--offline", "--config", "source.crates-io.replace-with='system'",
          "--config", "source.system.directory='/usr/share/cargo/registry'"]

# Program, its adapter, how many calls, what the row is called, the limit.
ROWS = [
    ("method", "regex", 100_000_000, "A trivial method of a Rust type", 2.0),
    ("match", "regex", 100_000, "A `regex` match in 1 KB", 1.1),
    ("hash", "blake3", 100_000, "A BLAKE3 hash of 1 KB", 1.1),
]


def build_peer(shop: Workshop) -> Path:
    folder = shop.write("rust-peer", {name: (SOURCES / name).read_text() for name in ("Cargo.toml", "library.rs", "client.rs")})
    shop.output(folder, "cargo", "build", "--release", *CRATES)
    library = folder / "target/release"
    shop.output(folder, "rustc", "--edition=2021", "-Copt-level=3", "client.rs", "-L", library, f"-Clink-arg=-Wl,-rpath,{library}")
    return folder / "client"


def build_ours(shop: Workshop, name: str, adapter: str) -> Path:
    package = shop.root / "adapters" / adapter
    if not package.exists():
        shop.output(shop.copy(f"adapters/{adapter}"), PRODUCT, "package", "build")

    folder = shop.application((PROGRAMS / "main.aug").read_text(), {adapter: str(package)}, f"rust-{name}")
    shop.write(folder, {"work.aug": (SOURCES / f"{name}.aug").read_text()})
    shop.output(folder, PRODUCT, "build", "--release", "--out", folder / "out/ours")
    return folder / "out/ours"


def calls(shop: Workshop) -> Iterator[Row]:
    peer = build_peer(shop)
    for name, adapter, count, work, limit in ROWS:
        ours = build_ours(shop, name, adapter)
        samples = race(shop.command(".", ours, str(count)), shop.command(".", peer, name, str(count)), 21)
        yield timed(work, "Rust, through a shared library", samples, limit)
