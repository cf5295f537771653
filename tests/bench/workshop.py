"""Builds the programs of tests/bench/programs, and their peers, in a sandbox."""

import functools
from collections.abc import Callable
from pathlib import Path

from tests.bench.measure import Sample, peak_megabytes, sample
from tests.harness import packages
from tests.harness.sandbox import PRODUCT, TOOLCHAIN, Sandbox, Word

PROGRAMS = Path(__file__).parent / "programs"
INCLUDES = [f"-I{TOOLCHAIN / 'include'}"]


class Workshop(Sandbox):
    def command(self, folder: Word, *command: Word, result: int | None = None) -> Callable[[], Sample]:
        return lambda: sample(command, self.root / folder, self.env, result)

    def weigh(self, folder: Word, *command: Word, result: int | None = None) -> float:
        return peak_megabytes(command, self.root / folder, self.env, result)

    @functools.cached_property
    def probe(self) -> str:
        """The request for a package whose native functions do almost nothing."""
        number = {"kind": "i64"}
        pair = [{"name": "a", **number}, {"name": "b", **number}]
        abi = packages.descriptor([
            packages.bound_function("add", "probe_add_v1", number, pair),
            packages.bound_function("checkedAdd", "probe_checked_add_v1", number, pair, error="api.ProbeError"),
            packages.bound_function("measure", "probe_measure_v1", number, [{"name": "data", "kind": "bytes"}])])
        library = self.compile_library("libprobe.so.1", (PROGRAMS / "probe.c").read_text(), "-O2")
        artifact = self.serve_artifact("probe", {"lib/libprobe.so.1": library})
        return self.publish("probe", {
            "aug-package.json": packages.pretty(packages.native_manifest("probe", abi, [artifact])), "native.abi.json": abi,
            "src/api.aug": (PROGRAMS / "probe.aug").read_text(),
            "src/export.aug": "".join(f"export {name} from api\n" for name in ("add", "checkedAdd", "measure"))})

    @functools.cached_property
    def sqlite(self) -> str:
        folder = self.copy("adapters/sqlite")
        self.output(folder, PRODUCT, "package", "build")
        return str(folder)

    def project(self, name: str) -> Path:
        work = (PROGRAMS / f"{name}.aug").read_text()
        requests = {alias: getattr(self, alias) for alias in ("probe", "sqlite") if f" from {alias}\n" in work}
        self.write(name, {"work.aug": work})
        return self.application((PROGRAMS / "main.aug").read_text(), requests, name)

    def ours(self, name: str) -> Path:
        folder = self.project(name)
        self.output(folder, PRODUCT, "build", "--release", "--out", folder / "out/ours")
        return folder / "out/ours"

    def peer_flags(self, name: str, source: str) -> list[Word]:
        """For a peer that uses the very libraries which our program has beside it."""
        if source == "sqlite.c":  # The adapter hides the copy that it links.
            return ["-l:libsqlite3.a", "-lm"]
        headers = [f"-I{self.sqlite}/native/generated"] if name == "sqlite" else []
        folder = self.root / name / "out/lib"
        return [*headers, *sorted(folder.glob("*")), f"-Wl,-rpath,{folder}"]

    def peer(self, name: str, source: str) -> Path:
        self.output(name, "clang-19", "-O2", "-c", PROGRAMS / "peer_main.c")
        compiler = ["clang++-19", "-std=c++20"] if source.endswith(".cpp") else ["clang-19"]
        # August never fuses a multiplication with an addition.
        self.output(name, *compiler, "-O2", "-ffp-contract=off", *INCLUDES, PROGRAMS / source, "peer_main.o",
                    *self.peer_flags(name, source), "-o", "peer")
        return self.root / name / "peer"
