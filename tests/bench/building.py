"""Times checking, rebuilding, and running what is already built."""

import itertools
import os
import sys
from collections.abc import Iterator

from tests.bench import generated
from tests.bench.measure import Row, Sample, race, timed
from tests.bench.workshop import INCLUDES, PROGRAMS, Workshop
from tests.harness.sandbox import PRODUCT


def rebuild(shop: Workshop) -> Iterator[Row]:
    shop.ours("sqlite")
    folder = shop.root / "sqlite"
    text, edits = (folder / "work.aug").read_text(), itertools.count(1)

    def edit_and_build() -> Sample:
        (folder / "work.aug").write_text(text.replace("total = 0", f"total = {next(edits)}"))
        return shop.command(folder, PRODUCT, "build", "--out", "edited")()

    shop.output(folder, "clang-19", "-g", "-c", PROGRAMS / "peer_main.c")
    in_c = shop.command(folder, "clang-19", "-g", *INCLUDES, PROGRAMS / "sqlite.c", "peer_main.o", "-lsqlite3")
    yield timed("Edit one file, then `build`", "`clang-19 -g`", race(edit_and_build, in_c, 21, same_output=False), 0.5)
    if shop.output(folder, ".aug-build/edited", "0") != f"{next(edits) - 1}\n":
        sys.exit("the last edit was not built")
    samples = race(shop.command(folder, PRODUCT, "run", "--", "1"), shop.command(folder, ".aug-build/sqlite", "1"), 101)
    yield timed("`run` with nothing changed", "the executable", samples, 10, is_ratio=False)


def checking(shop: Workshop) -> Iterator[Row]:
    files = generated.one_file(50_000)
    last = len(generated.units(50_000))
    files["main.aug"] = f"import step{last} from all\ntry {{ print(value=step{last}(n=3)) }} catch Error error {{ pass }}\n"
    # A stand-in for the C compiler keeps the C output, and fails so that the build goes no further.
    folder = shop.write("checking", {**files, "keep": f"#!/bin/sh\ncat > '{shop.root}/checking/program.c'\nexit 1\n"})
    (folder / "keep").chmod(0o755)
    shop.run(folder, PRODUCT, "build", "--backend", "c", env={"CC": str(folder / "keep")})
    in_c = shop.command(folder, "clang-19", "-w", "-fsyntax-only", "program.c")
    yield timed("`check` of 50,000 lines", "`clang-19 -fsyntax-only`", race(shop.command(folder, PRODUCT, "check"), in_c, 9, False), 1.0)


def torch(shop: Workshop) -> Iterator[Row]:
    """LIBTORCH names a conda prefix, as for building the adapter."""
    for folder in ("adapters/torch", "examples/tensors"):
        shop.copy(folder)
    shop.output("adapters/torch", PRODUCT, "package", "build", env={"LIBTORCH": os.environ["LIBTORCH"]})
    samples = race(shop.command("examples/tensors", PRODUCT, "run"), shop.command("examples/tensors", ".aug-build/tensors"), 31)
    yield timed("`run` with nothing changed, LibTorch deployed", "the executable", samples, 10, is_ratio=False)
