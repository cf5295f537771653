"""Fourteen common headers, each with the arguments of `package init` that find its library."""

import json
from pathlib import Path

from tests.harness.packages import JsonObject
from tests.harness.sandbox import PRODUCT, Sandbox

HEADERS = {
    "zlib": ["zlib.h", "--pkg-config", "zlib"],
    "sqlite3": ["sqlite3.h", "--pkg-config", "sqlite3"],
    "zstd": ["zstd.h", "--pkg-config", "libzstd"],
    "expat": ["expat.h", "--pkg-config", "expat"],
    "png": ["png.h", "--pkg-config", "libpng"],
    "curl": ["curl/curl.h", "--pkg-config", "libcurl"],
    "sodium": ["sodium.h", "--pkg-config", "libsodium"],
    "lmdb": ["lmdb.h", "--pkg-config", "lmdb"],
    "git2": ["git2.h", "--", "-lgit2"],
    "cblas": ["cblas.h", "--pkg-config", "blas"],
    "pcre2": ["pcre2.h", "--pkg-config", "libpcre2-8", "--", "-DPCRE2_CODE_UNIT_WIDTH=8"],
    "archive": ["archive.h", "--pkg-config", "libarchive"],
    "yaml": ["yaml.h", "--pkg-config", "yaml-0.1"],
    "uv": ["uv.h", "--pkg-config", "libuv"],
}


def guess(box: Sandbox, name: str) -> tuple[Path, JsonObject]:
    """Makes the package from guesses alone, and returns it with its coverage."""
    box.output(".", PRODUCT, "package", "init", name, "--from", *HEADERS[name])
    return box.root / name, json.loads(box.output(name, PRODUCT, "bind", "coverage", "--json"))
