"""What the tests of building share."""

import json
from collections.abc import Mapping
from pathlib import Path

from tests.harness import packages
from tests.harness.sandbox import Sandbox, SandboxTest, Word

LLVM = Path("/usr/lib/llvm-19/bin")
OTHER_LINUX = "linux-arm64" if packages.HOST == "linux-x64" else "linux-x64"


def publish_payload(box: Sandbox, name: str, payload: Mapping[str, bytes], target: str = packages.HOST) -> str:
    """Publishes the constant package NAME over these files, the first of which is linked."""
    artifact = box.serve_artifact(name, payload, target)
    return box.publish(f"repositories/{name}", packages.constant_package(name, [artifact]))


def printing_application(box: Sandbox, requests: Mapping[str, str], folder: Word = "app") -> Path:
    """An application that prints the constant of each package."""
    imports = "".join(f"import {name} from {name}\n" for name in requests)
    return box.application(imports + "".join(f"print(value={name}())\n" for name in requests), requests, folder)


def cross_library(box: Sandbox, name: str, source: str, target: str, *inputs: str) -> bytes:
    """Compiles C that uses no header into a shared library for any target."""
    folder = box.write("objects", {"cross.c": source})
    if target.startswith("macos"):
        flags = ["--target=arm64-apple-macos14.0", f"-Wl,-install_name,@rpath/{name}"]
    else:
        flags = [f"--target={packages.TARGETS[target]['triple']}", f"-Wl,-soname={name}"]
    box.output(folder, LLVM / "clang", *flags, "-ffreestanding", "-nostdlib", "-fuse-ld=lld", "-shared", "-fPIC",
               "cross.c", *inputs, "-o", name)
    return (folder / name).read_bytes()


class BuildTest(SandboxTest):
    def build(self, folder: Word, *arguments: Word) -> Path:
        return Path(self.succeed(folder, "build", *arguments).stdout.removesuffix("\n"))

    def is_cached(self, folder: Word, *arguments: Word) -> bool:
        return bool(json.loads(self.succeed(folder, "build", "--json", *arguments).stdout)["cached"])

    def tag(self, file: Path) -> packages.JsonObject:
        return dict(json.loads(self.succeed(".", "inspect", file, "--json").stdout))
