"""Runs benchmarks, each beside its peer, and prints a Markdown table."""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tests.bench import auditing, bindings, building, callbacks, cpp, editing, growth, installs, library, repositories, running, rust, whole_programs
from tests.bench.measure import Row, chart
from tests.bench.workshop import Workshop

Benchmarks = dict[str, Callable[[Workshop], Iterator[Row]]]

WHOLE: Benchmarks = {name: partial(whole_programs.program, name) for name in whole_programs.WHOLE_PROGRAMS}
USUAL: Benchmarks = {
    "rebuild": building.rebuild, "checking": building.checking, **{key: partial(running.program, key) for key in running.PROGRAM_ROWS},
    "generated_calls": bindings.calls, "generating": bindings.generating, "importing": bindings.importing,
    "xml": callbacks.xml, "rust": rust.calls, "cpp": cpp.calls,
    "lsp": editing.server, "logs": library.logs, **WHOLE, "loans": running.loans, "start": running.start}
GROWTH: Benchmarks = {
    "program_growth": growth.programs, "check_growth": growth.checking, "graph_growth": growth.graphs,
    "download_growth": growth.downloads, "minute": growth.minute, "large_check": editing.large_check,
    "audit": auditing.audit}
ALL: Benchmarks = {"installs": installs.installs, "upgrade": repositories.upgrade,
                   "workspace": repositories.workspace, "torch": building.torch, "guesses": bindings.guesses,
                   **USUAL, **GROWTH}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(ALL)}; by default those from rebuild to start")
    parser.add_argument("--all", action="store_true", help="run every one; `installs` needs uv, bun and cargo on PATH, and `torch` LIBTORCH")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw the ratios of times to peers as SVG")
    options = parser.parse_args()
    if unknown := set(options.names) - set(ALL):
        parser.error(f"there is no benchmark {unknown.pop()}")
    shop = Workshop()
    rows, charted = [], []
    print("| Work | Beside | Ours | Peer | Ratio | Goal |\n|---|---|---|---|---|---|")
    try:
        for name in options.names or (ALL if options.all else USUAL):
            for row in ALL[name](shop):
                rows.append(row)
                if name not in GROWTH and row.unit == "ms":
                    charted.append(row)
                print(row.markdown(), flush=True)
    finally:
        shop.close()
    if options.chart:
        options.chart.write_text(chart(charted))
    return 0 if all(row.figure <= row.limit for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
