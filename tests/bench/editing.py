"""Times the language server, and weighs it and `check`."""

import re
import time
from collections.abc import Iterator
from pathlib import Path

from tests.bench import generated
from tests.bench.measure import Row, Sample, race, timed
from tests.bench.workshop import Workshop
from tests.editor.client import Client
from tests.harness.sandbox import PRODUCT


def resident_megabytes(client: Client) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{client.process.pid}/status").read_text())[0]) * 1024 / 1e6


def cpu_seconds(client: Client) -> float:
    return int(Path(f"/proc/{client.process.pid}/schedstat").read_text().split()[0]) / 1e9


class Typist:
    """Edits a file in the middle of a generated project, each time with another mistake."""

    def __init__(self, shop: Workshop, lines: int) -> None:
        files = {"main.aug": "", **generated.many_files(lines)}
        self.client = Client(shop.write(f"editing{lines}", files), shop.env)
        self.name, self.text = list(files.items())[len(files) // 2]
        self.count = 0

    def edit(self) -> Sample:
        self.count += 1
        start, spent = time.perf_counter(), cpu_seconds(self.client)
        [finding] = self.client.edit(self.name, f"{self.text}added():\n    return absent{self.count}\n")
        return Sample(time.perf_counter() - start, cpu_seconds(self.client) - spent, finding["message"])


def server(shop: Workshop) -> Iterator[Row]:
    typist = Typist(shop, 10_000)
    cold = shop.command(typist.client.folder, PRODUCT, "check")
    yield timed("Diagnostics after an edit, 10,000 lines", "`check`", race(typist.edit, cold, 15, False), 0.5)

    early = resident_megabytes(typist.client)
    for _ in range(1000):
        typist.edit()
    yield Row("Memory of `lsp` after 1,000 edits", "before them", resident_megabytes(typist.client), early, "MB", 1.1)
    typist.client.close()


def large_check(shop: Workshop) -> Iterator[Row]:
    lines = (30 << 20) * generated.UNIT.count("\n") // len(generated.UNIT.format(n=10_000, before=10_000))
    folder = shop.write("large", generated.large_files(lines))
    yield Row("Memory of `check`, 30 MiB of source", "1 GB", shop.weigh(folder, PRODUCT, "check"), 1000, "MB", 1.0)
