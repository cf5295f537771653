"""Calls through generated C++ bindings, beside the same calls from C++ through a shared library."""

from collections.abc import Iterator
from pathlib import Path

from tests.bench.bindings import adapter
from tests.bench.measure import Row, Sample, race, timed
from tests.bench.workshop import INCLUDES, PROGRAMS, Workshop
from tests.harness.sandbox import CHECKOUT, PRODUCT

SOURCES = PROGRAMS / "cpp"
COMPILER = ["clang++-19", "-std=c++20", "-O2", *INCLUDES, f"-I{CHECKOUT}"]


def bind_counter(shop: Workshop) -> Path:
    shop.write("vendor", {"counter.h": (SOURCES / "counter.h").read_text()})
    shop.output(".", PRODUCT, "package", "init", "counter", "--from", "vendor/counter.h", "--native", "cpp")
    shop.output("counter", PRODUCT, "package", "build")
    return shop.root / "counter"


def race_with_cpp(shop: Workshop, name: str, package: Path, size: int) -> tuple[Sample, Sample]:
    folder = shop.application((PROGRAMS / "main.aug").read_text(), {"library": str(package)}, f"cpp-{name}")
    shop.write(folder, {"work.aug": (SOURCES / f"{name}.aug").read_text()})
    shop.output(folder, PRODUCT, "build", "--release", "--out", folder / "out/ours")

    shop.output(folder, *COMPILER, SOURCES / f"{name}.cpp", "../peer_main.o", shop.root / "libpeer.so", "-lre2", "-o", "peer")
    return race(shop.command(folder, "out/ours", str(size)), shop.command(folder, "./peer", str(size)), 21)


def calls(shop: Workshop) -> Iterator[Row]:
    shop.output(".", "clang-19", "-O2", "-c", PROGRAMS / "peer_main.c")
    shop.output(".", *COMPILER, "-shared", "-fPIC", SOURCES / "library.cpp", "-lre2", "-o", "libpeer.so")

    samples = race_with_cpp(shop, "method", bind_counter(shop), 100_000_000)
    yield timed("A trivial method of a C++ class", "C++, through a shared library", samples, 2.0)
    samples = race_with_cpp(shop, "match", adapter(shop, "re2"), 100_000)
    yield timed("An RE2 match in 1 KB", "C++, through a shared library", samples, 1.1)
