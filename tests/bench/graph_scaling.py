"""CPU time of installing 900 packages over that of 90: python3 -m tests.bench.graph_scaling [ROUNDS]

Each package is a local folder that depends on up to three others. Every round starts with no lock and nothing
installed. A cost that grows with the graph gives 10 or less; the run fails above 15.
"""

import json
import random
import resource
import statistics
import sys
from pathlib import Path

from tests.harness.sandbox import PRODUCT, Sandbox, remove
from tests.packages.fixtures import library

LIMIT = 15


def write_graph(box: Sandbox, size: int) -> Path:
    generator = random.Random(size)
    for index in range(size):
        later = range(index + 1, size)
        needs = {*later[:1], *generator.sample(later, min(2, len(later)))}
        requests = {f"d{other}": f"../p{other}" for other in needs}
        box.write(f"{size}/p{index}", library(f"p{index}", 1, "0.1.0", **requests))
    return box.application("", {"first": "../p0"}, f"{size}/app")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def install_seconds(box: Sandbox, app: Path, size: int) -> float:
    remove(app / ".aug-packages")
    (app / "aug.lock.json").unlink(missing_ok=True)
    start = children_seconds()
    box.output(app, PRODUCT, "install")
    seconds = children_seconds() - start
    if len(json.loads((app / "aug.lock.json").read_text())["packages"]) != size:
        sys.exit(f"the lock does not have {size} packages")
    return seconds


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 7
    box = Sandbox()
    try:
        apps = {size: write_graph(box, size) for size in (90, 900)}
        runs = [[install_seconds(box, app, size) for size, app in apps.items()] for _ in range(rounds)]
    finally:
        box.close()
    small, large = (statistics.median(column) for column in zip(*runs))
    print(f"90 packages: {small * 1000:.0f} ms of CPU; 900 packages: {large * 1000:.0f} ms; ratio {large / small:.1f}")
    sys.exit(large / small > LIMIT)


if __name__ == "__main__":
    main()
