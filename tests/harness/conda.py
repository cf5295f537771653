"""Programs and data for slow tests that Debian does not have. They come from conda-forge, through micromamba."""

import shutil
import subprocess
import unittest
from pathlib import Path

from tests.harness.sandbox import CHECKOUT


def conda_package(name: str) -> Path:
    """Installs the package alone, once for each checkout, and returns its folder. Skips the test without micromamba."""
    folder = CHECKOUT / "build/conda" / name
    if not any(folder.glob(f"conda-meta/{name}-*.json")):
        if not shutil.which("micromamba"):
            raise unittest.SkipTest(f"micromamba is not installed, so there is no {name}")
        subprocess.run(["micromamba", "create", "--quiet", "--yes", "--no-deps", "--prefix", folder,
                        "--override-channels", "--channel", "conda-forge", name], check=True)
    return folder
