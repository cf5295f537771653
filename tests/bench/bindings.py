"""Generated bindings: what guesses reach, what a call costs, and what generating and importing one costs."""

import itertools
import time
from collections.abc import Iterator
from pathlib import Path

from tests.bench.measure import Row, Sample, race, timed
from tests.bench.workshop import PROGRAMS, Workshop
from tests.generate.headers import HEADERS, guess
from tests.harness.sandbox import PRODUCT, TOOLCHAIN


def guesses(shop: Workshop) -> Iterator[Row]:
    """A row's ratio must stay low, so each counts the functions that are left unbound."""
    unbound = functions = 0
    for name in HEADERS:
        _, coverage = guess(shop, name)
        functions += coverage["functions"]
        unbound += coverage["functions"] - coverage["bound"]
        yield Row(f"Unbound by guesses: `{HEADERS[name][0]}`", "all its functions",
                  coverage["functions"] - coverage["bound"], coverage["functions"], "functions", 1.0)
    yield Row("Unbound by guesses: all 14 headers", "all their functions", unbound, functions, "functions", 0.6)


def adapter(shop: Workshop, name: str) -> Path:
    folder = shop.root / "adapters" / name
    if not folder.exists():
        shop.output(shop.copy(f"adapters/{name}"), PRODUCT, "package", "build")
    return folder


def race_with_c(shop: Workshop, name: str, package: Path, size: int, *libraries: str) -> tuple[Sample, Sample]:
    shop.write(name, {"work.aug": (PROGRAMS / f"{name}.aug").read_text()})
    folder = shop.application((PROGRAMS / "main.aug").read_text(), {"library": str(package)}, name)
    shop.output(folder, PRODUCT, "build", "--release", "--out", folder / "out/ours")

    # The peer loads the very libraries that our program has beside it.
    shop.output(folder, "clang-19", "-O2", PROGRAMS / f"{name}.c", PROGRAMS / "peer_main.c", *libraries,
                f"-Wl,-rpath,{folder}/out/lib", "-o", "peer")
    return race(shop.command(folder, "out/ours", str(size)), shop.command(folder, "./peer", str(size)), 11)


def calls(shop: Workshop) -> Iterator[Row]:
    samples = race_with_c(shop, "scalar_calls", adapter(shop, "zlib"), 100_000_000, "-lz")
    yield timed("Generated scalar calls", "C, through zlib's shared library", samples, 1.2)
    samples = race_with_c(shop, "daxpy", adapter(shop, "cblas"), 1_000_000, "-lblas")
    yield timed("`daxpy` on 1,000,000 items, 1,000 times", "C", samples, 1.05)


def generating(shop: Workshop) -> Iterator[Row]:
    serial = itertools.count()

    def guess_and_generate() -> Sample:
        start = time.perf_counter()
        shop.output(".", PRODUCT, "package", "init", f"guessed{next(serial)}", "--from", *HEADERS["sqlite3"])
        return Sample(time.perf_counter() - start, 0, "")

    guess_and_generate()
    compile_it = shop.command("guessed0/native", "clang-19", "-O2", "-g", "-fPIC", f"-I{TOOLCHAIN / 'include'}", "-c",
                              "generated/adapter.c", "-o", "/dev/null")
    yield timed("Guessing and generating for `sqlite3.h`", "compiling that adapter", race(guess_and_generate, compile_it, 5, False), 1.0)


def importing(shop: Workshop) -> Iterator[Row]:
    edits = itertools.count()
    uses = ("import crypto_hash_bytes and crypto_sign_bytes and crypto_box_macbytes from sodium\n"
            "print(value=crypto_hash_bytes() + crypto_sign_bytes() + crypto_box_macbytes() + {})\n")
    shop.application(uses.format(0), {"sodium": str(adapter(shop, "sodium"))}, "importing")

    def rebuild(folder: str, text: str) -> Sample:
        shop.write(folder, {"main.aug": text.format(next(edits))})
        return shop.command(folder, PRODUCT, "build")()

    samples = race(lambda: rebuild("importing", uses), lambda: rebuild("alone", "print(value={})\n"), 21, same_output=False)
    yield timed("Rebuilding over a binding of 589 functions", "a program with no package", samples, 2.0)
