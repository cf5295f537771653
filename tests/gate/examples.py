"""The repository's examples as a consumer meets them: the adapters are already built, and their hashes recorded."""

import atexit
import functools
import shutil
from pathlib import Path

from tests.harness import packages
from tests.harness.sandbox import CHECKOUT, PRODUCT, Sandbox

ADAPTERS = ("zlib", "sqlite")
# The last line that each prints.
EXAMPLES = {"concordance": "Intact when unpacked: true.\n", "ownership": "ada has 70, bo has 50\n",
            "injection": "2 reminders sent\n", "tasks": "0 has no chain\n"}
BUILD_PRODUCTS = shutil.ignore_patterns(".aug-*", "dist", "aug.lock.json")


@functools.cache
def released() -> Path:
    """Plays the author, once: the folder holds `adapters/`, `examples/`, and the archives in `mirror/`."""
    box = Sandbox()
    atexit.register(box.close)
    mirror = box.write("released/mirror", {})
    for name in ADAPTERS:
        adapter = shutil.copytree(CHECKOUT / "adapters" / name, box.root / "author" / name, ignore=BUILD_PRODUCTS)
        box.output(adapter, PRODUCT, "package", "build", "--record", "--offline")
        shutil.copytree(adapter, mirror.parent / "adapters" / name, ignore=BUILD_PRODUCTS)
        for archive in adapter.glob("dist/*.tar.gz"):
            box.write(mirror / "artifacts-v1", {packages.digest(archive.read_bytes()): archive.read_bytes()})
    for name in EXAMPLES:
        shutil.copytree(CHECKOUT / "examples" / name, mirror.parent / "examples" / name, ignore=BUILD_PRODUCTS)
    return mirror.parent


def copy_examples(folder: Path) -> Path:
    """Commands in the copy need `AUGUST_PKG_MIRROR` to name its `mirror/`."""
    shutil.copytree(released(), folder)
    return folder
