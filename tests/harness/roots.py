"""Minimal root file systems, for showing what the product needs from a machine."""

import functools
import os
import re
import shutil
import subprocess
from pathlib import Path

GLIBC = ("libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libresolv.so.2")


def entering(root: Path) -> list[str]:
    """The words before a command that run it in the root, with a /proc of its own and our /dev."""
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    with_devices = ["/bin/sh", "-c", '/bin/mount --rbind /dev "$0/dev" && exec "$@"', str(root)]
    return ["/usr/bin/unshare", *as_root, "--mount", *with_devices,
            "/usr/bin/unshare", "--pid", "--fork", "--mount-proc", f"--root={root}"]


@functools.cache
def roots_allowed() -> bool:
    return subprocess.run([*entering(Path("/")), "/bin/true"], capture_output=True).returncode == 0


def libraries_of(program: Path) -> list[Path]:
    listing = subprocess.run(["ldd", program], capture_output=True, text=True).stdout
    return [Path(name) for name in re.findall(r"(/\S+) \(0x", listing)]


def copy_into(root: Path, file: Path) -> None:
    copy = root / file.relative_to("/")
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, copy)


def make_root(root: Path, *programs: str) -> Path:
    """Fills a root with glibc's run-time files, and with these programs of /usr/bin and the libraries they need."""
    for folder in ("proc", "tmp", "dev", "home"):
        (root / folder).mkdir(parents=True)
    shutil.copytree("/usr/lib/locale/C.utf8", root / "usr/lib/locale/C.utf8")
    glibc = libraries_of(Path("/bin/true"))
    system = next(file.parent for file in glibc if file.name == "libc.so.6")
    files = {*glibc, *(system / name for name in GLIBC)}
    for name in programs:
        files |= {Path("/usr/bin", name), *libraries_of(Path("/usr/bin", name))}
    for file in files:
        copy_into(root, file)
    return root
