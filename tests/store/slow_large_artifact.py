"""Memory does not grow with the size of an artifact."""

import hashlib
import io
import json
import random
import shutil
import sys
import tarfile

from tests.harness import packages
from tests.harness.sandbox import PRODUCT
from tests.store.fixtures import LIBRARY, StoreTest

BLOCK = random.Random(1).randbytes(1 << 20)
BLOCKS = 1024
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Repeating(io.RawIOBase):
    def read(self, size=-1):
        return BLOCK[:size]


class LargeArtifactTest(StoreTest):
    def test_a_gigabyte_installs_in_under_64_megabytes(self):
        contents = hashlib.sha256()
        for _ in range(BLOCKS):
            contents.update(BLOCK)
        files = packages.artifact_files({LIBRARY: b""})
        listing = json.loads(files["files.json"])
        listing["files"][LIBRARY] = contents.hexdigest()
        files["files.json"] = json.dumps(listing).encode()
        archive = self.box.root / "large.tar.gz"
        with tarfile.open(archive, "w:gz", compresslevel=1, copybufsize=len(BLOCK)) as tar:
            for name, data in files.items():
                entry = tarfile.TarInfo(name)
                entry.size = len(BLOCK) * BLOCKS if name == LIBRARY else len(data)
                tar.addfile(entry, Repeating() if name == LIBRARY else io.BytesIO(data))
        size = archive.stat().st_size
        with archive.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()

        def route(exchange):
            exchange.begin(200, {"Content-Length": str(size)})
            with archive.open("rb") as file:
                shutil.copyfileobj(file, exchange.wfile)

        self.depend(route=route, sha256=digest, maximumDownloadBytes=size, maximumUnpackedBytes=2 << 30)
        # The figure is that of the largest process, and the command and its fetch tool run side by side.
        peak_kib = int(self.box.output("app", sys.executable, "-c", MEASURE, PRODUCT, "install"))
        print(f"{size} bytes downloaded; the larger process peaked at {peak_kib} KiB")
        self.assertEqual((self.store / "entries" / digest / "files" / LIBRARY).stat().st_size, len(BLOCK) * BLOCKS)
        self.assertLess(2 * peak_kib * 1024, 64_000_000)
