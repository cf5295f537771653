"""A scratch folder with its own home, cache, git repositories and HTTPS server, in which a test plays the user."""

import functools
import os
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path

from tests.harness import packages
from tests.harness.server import Server, make_certificate

CHECKOUT = Path(__file__).resolve().parents[2]
PRODUCT = Path(os.environ.get("AUGUST_PKG") or CHECKOUT / "build/bin/august-pkg").resolve()
TOOLCHAIN = PRODUCT.parents[1]

Completed = subprocess.CompletedProcess[str]
Files = Mapping[str, str | bytes]
Word = str | Path


def published_samples() -> Path:
    """The folder of real manifests, descriptors and locks. The calling test is skipped where it is absent."""
    folder = Path(os.environ.get("AUGUST_PUBLISHED_SAMPLES") or CHECKOUT.parent / "shared/data/published")
    if not all(any(folder.glob(pattern)) for pattern in ("aug-*/aug-package.json", "aug-*/native.abi.json", "locks/*")):
        raise unittest.SkipTest("no published samples; AUGUST_PUBLISHED_SAMPLES names their folder")
    return folder


def remove(path: Path) -> None:
    """Removes a folder, read-only parts included, if it is there."""
    if path.exists():
        subprocess.run(["chmod", "-R", "u+rwX", path], check=True)
        shutil.rmtree(path)


def snapshot(folder: Path) -> dict[str, bytes]:
    """Every file below the folder, for showing that a failed command changed nothing."""
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


class Sandbox:
    def __init__(self) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="august-test-")).resolve()
        self.cache = self.root / "cache/august-pkg"
        self.env = {
            "PATH": f"{PRODUCT.parent}:/usr/bin:/bin", "HOME": str(self.write("home", {})),
            "TMPDIR": str(self.write("tmp", {})), "XDG_CACHE_HOME": str(self.cache.parent),
            "XDG_CONFIG_HOME": str(self.root / "config"), "GIT_CONFIG_NOSYSTEM": "1",
            # Every sanitizer reads this. Their own status is 1, which would pass for a refusal.
            "UBSAN_OPTIONS": "exitcode=86",
        }
        self._servers: list[Server] = []

    def close(self) -> None:
        for server in self._servers:
            server.stop()
        if os.environ.get("AUGUST_KEEP_SANDBOX"):
            print("kept", self.root)
        else:
            remove(self.root)

    def new_server(self) -> Server:
        """Another server, on another port, that commands in this sandbox trust."""
        certificate, key = make_certificate(self.root / "tls")
        self.env["SSL_CERT_FILE"] = str(certificate)
        self._servers.append(Server(certificate, key))
        return self._servers[-1]

    @functools.cached_property
    def server(self) -> Server:
        return self.new_server()

    def write(self, folder: Word, files: Files) -> Path:
        """Writes the files below a folder of the sandbox, and returns the folder."""
        base = self.root / folder
        base.mkdir(parents=True, exist_ok=True)
        for name, contents in files.items():
            file = base / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return base

    def copy(self, folder: str) -> Path:
        """Copies a folder of the checkout, less what was built in it, to the same place in the sandbox."""
        shutil.copytree(CHECKOUT / folder, self.root / folder, ignore=shutil.ignore_patterns(".aug-*", "dist", "aug.lock.json"))
        return self.root / folder

    def run(self, folder: Word, *command: Word, env: Mapping[str, str] | None = None, merge: bool = False) -> Completed:
        """Runs any program with only the sandbox's environment. `merge` sends its stderr to its stdout."""
        return subprocess.run(command, cwd=self.root / folder, env={**self.env, **(env or {})}, timeout=900,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT if merge else subprocess.PIPE, errors="backslashreplace")

    def output(self, folder: Word, *command: Word, env: Mapping[str, str] | None = None) -> str:
        """The stdout of a program that must succeed."""
        result = self.run(folder, *command, env=env)
        if result.returncode != 0:
            raise AssertionError(f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
        return result.stdout

    def git(self, folder: Word, *arguments: Word) -> str:
        """Runs git with a fixed author and time, so that the same files give the same commit."""
        fixed = {"NAME": "Test", "EMAIL": "test@example.invalid", "DATE": "2020-01-01T00:00:00Z"}
        env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in fixed.items()}
        return self.output(folder, "git", *arguments, env=env).strip()

    def publish(self, folder: Word, files: Files, tag: str = "v0.1.0") -> str:
        """Adds the files to the folder, commits it all, puts the tag there and returns the request for it."""
        repository = self.write(folder, files)
        if not (repository / ".git").exists():
            self.git(repository, "init", "--quiet", "--template=", "--initial-branch=main")
        self.git(repository, "add", "--all")
        self.git(repository, "commit", "--quiet", "--allow-empty", f"--message=Release {tag}")
        self.git(repository, "tag", "--force", f"--message={tag}", tag)
        return f"git+file://{repository}#{tag}"

    def compile_library(self, name: str, source: str, *flags: str) -> bytes:
        """Compiles C for the host into `objects/NAME`: a shared library of that soname, or an archive if `*.a`."""
        folder = self.write("objects", {"adapter.c": source})
        compiler = ["gcc", "-fPIC", "-g", f"-I{TOOLCHAIN / 'include'}", f"-ffile-prefix-map={folder}=.", "adapter.c"]
        if name.endswith(".a"):
            self.output(folder, *compiler, "-c", *flags)
            self.output(folder, "ar", "rcsD", name, "adapter.o")
        else:
            self.output(folder, *compiler, "-shared", f"-Wl,-soname={name},-rpath=$ORIGIN", "-L.", "-o", name, *flags)
        return (folder / name).read_bytes()

    def serve_artifact(self, name: str, payload: Mapping[str, bytes], target: str = packages.HOST) -> packages.JsonObject:
        """Packs the payload, serves it at `/NAME-TARGET.tar.gz` and returns its entry for a manifest."""
        files = packages.artifact_files(payload)
        archive = packages.tarball(files)
        return packages.artifact_entry(self.server.serve(f"/{name}-{target}.tar.gz", archive), archive, files, target)

    def publish_native(self, name: str, value: int = 42, version: str = "0.1.0", **more: object) -> str:
        """Publishes `repositories/NAME`, whose `NAME()` returns the value from a library, and returns its request."""
        library = self.compile_library(f"lib{name}.so.1", packages.constant_adapter(name, value))
        artifact = self.serve_artifact(f"{name}-{version}", {f"lib/lib{name}.so.1": library})
        files = packages.constant_package(name, [artifact], version=version, **more)
        return self.publish(f"repositories/{name}", files, f"v{version}")

    def application(self, main: str = "", requests: Mapping[str, str] | None = None, folder: Word = "app") -> Path:
        lines = "".join(f'  {alias}: "{request}"\n' for alias, request in (requests or {}).items())
        return self.write(folder, {"main.aug": main, **({"main.yaml": "packages:\n" + lines} if lines else {})})


class SandboxTest(unittest.TestCase):
    """Gives each test a new `self.box`."""

    maxDiff = None

    def setUp(self) -> None:
        self.box = Sandbox()
        self.addCleanup(self.box.close)

    def succeed(self, folder: Word, *arguments: Word, env: Mapping[str, str] | None = None) -> Completed:
        """Runs august-pkg, which must exit with 0."""
        result = self.box.run(folder, PRODUCT, *arguments, env=env)
        self.assertEqual(result.returncode, 0, f"{arguments}:\n{result.stdout}{result.stderr}")
        return result

    def refuse(self, folder: Word, *arguments: Word, saying: list[str], env: Mapping[str, str] | None = None) -> Completed:
        """Runs august-pkg, which must exit with 1 and have each of `saying` on its stderr."""
        result = self.box.run(folder, PRODUCT, *arguments, env=env)
        self.assertEqual(result.returncode, 1, f"{arguments}:\n{result.stdout}{result.stderr}")
        for text in saying:
            self.assertIn(text, result.stderr)
        return result
