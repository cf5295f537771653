"""A mirror in a real S3 server: SeaweedFS, on loopback."""

import contextlib
import socket
import subprocess
import urllib.request
from pathlib import Path

from tests.harness.conda import conda_package
from tests.harness.sandbox import SandboxTest, remove, snapshot
from tests.store.fixtures import wait_until

SERVICES = ("master", "volume", "filer", "s3")
IDENTITIES = '{"identities": [{"name": "anonymous", "actions": ["Admin", "Read", "Write"]}]}'


class ObjectStoreTest(SandboxTest):
    def put(self, url, data=b""):
        """Says whether the server took it."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            opener.open(urllib.request.Request(url, data, {"Content-Type": "application/octet-stream"}, method="PUT"), timeout=60).close()
        except OSError:
            return False
        return True

    def start_bucket(self):
        weed = conda_package("seaweedfs") / "bin/weed"
        options = [f"-{service}.port{suffix}" for service in SERVICES for suffix in ("", ".grpc")]
        with contextlib.ExitStack() as stack:
            ports = {option: stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for option in options}

        command = [weed, "server", "-s3", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", f"-dir={self.box.write('weed', {})}",
                   "-master.volumeSizeLimitMB=16", "-volume.max=32", "-volume.minFreeSpace=0", "-master.telemetry=false",
                   "-s3.port.iceberg=0", f"-s3.config={self.box.write('.', {'s3.json': IDENTITIES}) / 's3.json'}",
                   *(f"{option}={port}" for option, port in ports.items())]
        log = self.box.root / "weed.log"
        with log.open("wb") as output:
            server = subprocess.Popen(command, cwd=self.box.root, env=self.box.env, stdout=output, stderr=output)
        self.addCleanup(lambda: [file.unlink() for port in ports.values() for file in Path("/tmp").glob(f"seaweedfs-*-{port}.sock")])
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)

        bucket = f"http://127.0.0.1:{ports['-s3.port']}/packages"
        wait_until(lambda: server.poll() is not None or self.put(bucket))
        self.assertIsNone(server.poll(), log.read_text()[-2000:])
        return bucket

    def test_a_project_installs_and_runs_with_no_origin(self):
        bucket = self.start_bucket()
        app = self.box.application("import deep from deep\nprint(value=deep())\n", {"deep": self.box.publish_native("deep")})
        self.succeed(app, "install")
        self.succeed(app, "mirror", "../mirror")
        for name, data in snapshot(self.box.root / "mirror").items():
            self.assertTrue(self.put(f"{bucket}/august/{name}", data), name)

        self.box.server.routes.clear()
        for folder in (self.box.cache, app / ".aug-packages", self.box.root / "repositories", self.box.root / "mirror"):
            remove(folder)
        self.refuse(app, "install", "--frozen", saying=["repositories/deep"], env={"AUGUST_PKG_MIRROR": f"{bucket}/elsewhere"})
        result = self.succeed(app, "run", "--frozen", env={"AUGUST_PKG_MIRROR": f"{bucket}/august"})
        self.assertEqual(result.stdout, "42\n")
        self.assertNotIn("warning", result.stderr)
