"""The parts of native packages, as plain data that a test can spoil before publishing it."""

import gzip
import hashlib
import io
import json
import platform
import tarfile
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

JsonObject = dict[str, Any]

TARGETS: dict[str, JsonObject] = {
    "linux-x64": {"triple": "x86_64-unknown-linux-gnu", "os": "linux", "arch": "x64", "cpuBaseline": "x86-64",
                  "libc": "glibc", "minimumLibc": "2.36"},
    "linux-arm64": {"triple": "aarch64-unknown-linux-gnu", "os": "linux", "arch": "arm64", "cpuBaseline": "armv8-a",
                    "libc": "glibc", "minimumLibc": "2.36"},
    "macos-arm64": {"triple": "aarch64-apple-darwin", "os": "macos", "arch": "arm64", "cpuBaseline": "armv8-a",
                    "libc": "libSystem", "minimumOS": "14.0"},
}
HOST = {"x86_64": "linux-x64", "aarch64": "linux-arm64"}[platform.machine()]
HOST_TRIPLE: str = TARGETS[HOST]["triple"]


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def pretty(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def tarball(files: Mapping[str, bytes], extra: Iterable[tarfile.TarInfo] = (), level: int = 1) -> bytes:
    """A gzipped tar of the files, then of any extra entries, which have no contents."""
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
        for entry in extra:
            tar.addfile(entry)
    return gzip.compress(plain.getvalue(), compresslevel=level, mtime=0)


def artifact_files(payload: Mapping[str, bytes]) -> dict[str, bytes]:
    """Completes an artifact's contents with notices, provenance and `files.json`."""
    files = {"THIRD_PARTY_NOTICES.md": b"No third parties.\n", "provenance.json": b'{"format": 1}\n', **payload}
    listing = {"format": 1, "files": {name: digest(files[name]) for name in sorted(files)}}
    return {**files, "files.json": pretty(listing).encode()}


def artifact_entry(url: str, archive: bytes, files: Mapping[str, bytes], target: str = HOST) -> JsonObject:
    """The manifest's entry, with exact bounds. The first file in `lib/` is linked, and the shared ones deployed."""
    libraries = [name for name in files if name.startswith("lib/")]
    return {
        "id": target, "target": dict(TARGETS[target]), "url": url, "sha256": digest(archive),
        "maximumDownloadBytes": len(archive), "maximumUnpackedBytes": sum(len(data) for data in files.values()),
        "link": {"kind": "static" if libraries[0].endswith(".a") else "dynamic", "libraries": [libraries[0]]},
        "runtime": {"files": [name for name in libraries if not name.endswith(".a")], "relocation": "loader-relative"},
        "components": [], "fileManifest": "files.json", "provenance": "provenance.json",
        "notices": "THIRD_PARTY_NOTICES.md",
    }


def bound_function(name: str, symbol: str, result: JsonObject, params: Sequence[JsonObject] = (),
                   **more: object) -> JsonObject:
    """A descriptor's function in module `api`: a status call if `more` names an `error`, else a direct one."""
    return {"module": "api", "name": name, "symbol": symbol, "params": list(params), "result": result,
            "status": "i32" if "error" in more else "direct", "callingConvention": "C", "thread": "caller",
            "retainsInputs": False, "uses": [], "changes": [], **more}


def descriptor(functions: Sequence[JsonObject], resources: Sequence[JsonObject] = ()) -> str:
    return pretty({"format": 1, "profile": "aug-native-abi-1", "resources": list(resources),
                   "functions": list(functions)})


def source_manifest(name: str, **more: object) -> JsonObject:
    return {"format": 1, "name": name, "version": "0.1.0", "compiler": "1.0.0", "source": "src", **more}


def native_manifest(name: str, descriptor_text: str, artifacts: Sequence[JsonObject], **more: object) -> JsonObject:
    upstream = {"repository": f"https://example.invalid/{name}", "version": "1.0", "sourceRevision": "1" * 40}
    native = {"profile": "aug-native-abi-1", "bindings": "native.abi.json",
              "bindingsSha256": digest(descriptor_text.encode()), "upstream": upstream, "artifacts": list(artifacts)}
    return source_manifest(name, **{"format": 2, "native": native, **more})


def constant_adapter(name: str, value: int) -> str:
    """The C behind constant_package."""
    return f"#include <stdint.h>\nint64_t {name}_value_v1(void) {{ return {value}; }}\n"


def constant_package(name: str, artifacts: Sequence[JsonObject], **more: object) -> dict[str, str]:
    """The sources of the smallest native package: it exports `NAME()`, which returns its library's constant."""
    abi = descriptor([bound_function("_value", f"{name}_value_v1", {"kind": "i64"})])
    return {
        "aug-package.json": pretty(native_manifest(name, abi, artifacts, **more)),
        "native.abi.json": abi,
        "src/api.aug": f"extern C _value() returns int\n\n{name}():\n    unsafe:\n        return _value()\n",
        "src/export.aug": f"export {name} from api\n",
    }
