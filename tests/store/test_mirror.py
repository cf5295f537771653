"""`mirror`, and installing from what it wrote: out of a folder, and through nginx."""

import json
import os
import shutil
import socket
import socketserver
import subprocess
import threading
import unittest

from tests.harness import packages
from tests.harness.sandbox import PRODUCT, remove, snapshot
from tests.release.author import ANSWER
from tests.store.fixtures import ARCHIVE, LIBRARY, StoreTest, status, wait_until
from tests.store.proxy import relay

NGINX = shutil.which("nginx", path="/usr/sbin:/usr/bin")
NGINX_CONFIG = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
  access_log access.log;
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
  gzip on; gzip_types *;
  server {{
    listen 127.0.0.1:{secure} ssl http2; listen 127.0.0.1:{plain};
    ssl_certificate {root}/tls/certificate.pem; ssl_certificate_key {root}/tls/key.pem;
    root {root}/mirror;
  }}
}}
"""


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]


class MirrorTest(StoreTest):
    def setUp(self):
        super().setUp()
        artifacts = [self.box.serve_artifact("demo", {LIBRARY: target.encode()}, target) for target in packages.TARGETS]
        self.digests = {artifact["id"]: artifact["sha256"] for artifact in artifacts}
        plain = self.box.publish("repositories/plain", {"export.aug": ""})
        demo = self.box.publish("repositories/demo", packages.constant_package("demo", artifacts, dependencies={"plain": plain}))
        self.app = self.box.application(requests={"demo": demo})
        self.succeed("app", "install")
        self.lock = (self.app / "aug.lock.json").read_bytes()
        self.mirror = self.box.root / "mirror"
        self.succeed("app", "mirror", self.mirror)
        self.host_copy = self.mirror / "artifacts-v1" / self.digests[packages.HOST]

    def forget(self):
        remove(self.box.cache)
        remove(self.app / ".aug-packages")

    def lose_origins(self):
        self.box.server.routes.clear()
        remove(self.box.root / "repositories")

    def install_from(self, mirror, *flags):
        self.forget()
        result = self.succeed("app", "install", *flags, env={"AUGUST_PKG_MIRROR": str(mirror)})
        self.succeed("app", "verify", "--offline")
        self.assertEqual((self.app / "aug.lock.json").read_bytes(), self.lock)
        return result.stderr

    def test_it_holds_every_target_under_its_digest(self):
        files = snapshot(self.mirror)
        self.assertEqual(json.loads(files.pop("mirror.json")), {"format": 1})
        sources = {f"sources-v1/{package['digest']}" for package in json.loads(self.lock)["packages"]}
        self.assertEqual(set(files), sources | {f"artifacts-v1/{digest}" for digest in self.digests.values()})
        for digest in self.digests.values():
            self.assertEqual(packages.digest(files[f"artifacts-v1/{digest}"]), digest)

    def test_h34_a_folder_replaces_every_origin_and_stays_out_of_the_lock(self):
        self.lose_origins()
        self.install_from(self.mirror, "--frozen", "--offline")
        self.install_from("../mirror")

    def start_nginx(self):
        """Serves the mirror. Returns the port of HTTP/2, that of plain HTTP, and nginx's folder."""
        secure, plain = free_ports()
        folder = self.box.write("nginx", {"nginx.conf": NGINX_CONFIG.format(secure=secure, plain=plain, root=self.box.root)})
        nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)
        wait_until(lambda: (folder / "nginx.pid").exists() or nginx.poll() is not None)
        return secure, plain, folder

    @unittest.skipUnless(NGINX, "nginx is not installed")
    def test_a_connection_of_http2_that_goes_silent_is_replaced(self):
        secure = self.start_nginx()[0]
        self.box.write(self.mirror, {"large": ARCHIVE})
        limits = [30_000]
        with socketserver.ThreadingTCPServer(("127.0.0.1", 0), lambda client, *_: relay(client, secure, limits.pop() if limits else None)) as link:
            link.daemon_threads = True
            threading.Thread(target=link.serve_forever, args=(0.05,), daemon=True).start()
            self.configure("idle-timeout = 2\n")
            self.box.application(requests=self.package("large", url=f"https://127.0.0.1:{link.server_address[1]}/large"), folder="other")
            result = self.box.run("other", PRODUCT, "install")
            link.shutdown()
        self.assertEqual((result.returncode, result.stderr.count("trying again")), (0, 1), result.stderr)

    @unittest.skipUnless(NGINX, "nginx is not installed")
    def test_behind_nginx(self):
        secure, plain, folder = self.start_nginx()
        self.lose_origins()
        self.install_from(f"https://127.0.0.1:{secure}", "--frozen")
        self.install_from(f"http://127.0.0.1:{plain}/", "--frozen")
        wait_until(lambda: (folder / "access.log").read_text().count('" 200 ') == 6)

    def test_a_damaged_copy_is_passed_over_and_then_rewritten(self):
        before = snapshot(self.mirror)
        self.host_copy.write_bytes(b"rot")
        self.assertIn("ignoring a mirror", self.install_from(self.mirror))
        (self.store / "entries" / self.host_copy.name / "archive").write_bytes(b"rot")
        self.succeed("app", "mirror", self.mirror)
        self.assertEqual(snapshot(self.mirror), before)

    def test_a_mirror_that_lacks_a_file_is_passed_over_quietly(self):
        self.assertNotIn("warning", self.install_from(self.box.server.url + "/empty"))
        self.assertIn(f"/empty/artifacts-v1/{self.host_copy.name}", [request.path for request in self.box.server.log])

    def test_a_mirror_that_refuses_is_reported_for_sources_too(self):
        for name in snapshot(self.mirror):
            self.box.server.serve(f"/closed/{name}", status(403))
        self.assertEqual(self.install_from(self.box.server.url + "/closed").count("answered 403"), 3)

    def test_a_mirror_that_serves_nothing_is_asked_for_one_file_only(self):
        for name in snapshot(self.mirror):
            self.box.server.serve(f"/down/{name}", status(503))
        self.assertEqual(self.install_from(self.box.server.url + "/down").count("ignoring a mirror"), 1)
        self.assertEqual(len({request.path for request in self.box.server.log if request.path.startswith("/down")}), 1)

    def test_a_mirror_keeps_its_query(self):
        self.lose_origins()
        for name, data in snapshot(self.mirror).items():
            self.box.server.serve(f"/signed/{name}", data)
        self.box.server.log.clear()
        self.install_from(self.box.server.url + "/signed/?key=a/")
        self.assertEqual({request.path.partition("?")[2] for request in self.box.server.log}, {"key=a/"})

    def test_it_follows_a_project_that_has_outgrown_its_lock(self):
        self.box.application(requests={"late": self.box.publish("repositories/late", {"export.aug": "\n"})})
        before = snapshot(self.mirror)
        self.refuse("app", "mirror", self.mirror, "--frozen", saying=["out of date"])
        self.assertEqual(snapshot(self.mirror), before)

        self.succeed("app", "mirror", self.mirror)
        self.lock = (self.app / "aug.lock.json").read_bytes()
        self.lose_origins()
        self.install_from(self.mirror, "--frozen", "--offline")

    def test_a_library_s_own_artifacts_are_in_it(self):
        self.package("own")
        self.succeed("own", "install")
        self.succeed("own", "mirror", self.mirror)
        self.lose_origins()
        self.forget()
        self.succeed("own", "install", "--frozen", "--offline", env={"AUGUST_PKG_MIRROR": str(self.mirror)})
        self.assert_stored()

    def test_a_recipe_s_tarballs_are_in_it_and_are_pruned_once_nothing_names_them(self):
        tarball = packages.tarball({"top/file": b"text"})
        url, digest = self.box.server.serve("/upstream.tar.gz", tarball), packages.digest(tarball)
        recipe = ANSWER["native/recipe.toml"] + f'[[sources]]\nname = "upstream"\nurl = "{url}"\nsha256 = "{digest}"\n'
        library = self.box.write("answer", {**ANSWER, "native/recipe.toml": recipe})
        self.succeed(library, "package", "build")
        self.succeed(library, "install")
        self.succeed(library, "mirror", self.mirror)
        self.lose_origins()
        for folder in (self.box.cache, library / ".aug-build"):
            remove(folder)
        self.succeed(library, "package", "build", "--offline", env={"AUGUST_PKG_MIRROR": str(self.mirror)})

        cached = self.box.cache / "sources/upstream-v1" / digest
        os.utime(cached, (0, 0))
        self.succeed(".", "cache", "prune", "--write")
        self.assertTrue(cached.exists())
        remove(library)
        self.succeed(".", "cache", "prune", "--write")
        self.assertFalse(cached.exists())

    def test_a_second_project_adds_to_it(self):
        inode = self.host_copy.stat().st_ino
        self.box.application(requests=self.package("more"), folder="other")
        self.succeed("other", "install")
        self.succeed(".", "mirror", "mirror", "--project", "other")
        self.succeed("app", "mirror", self.mirror, "--offline")
        self.assertEqual(self.host_copy.stat().st_ino, inode)
        self.assertEqual((self.mirror / "artifacts-v1" / packages.digest(ARCHIVE)).read_bytes(), ARCHIVE)

    def test_a_folder_of_released_archives_serves_too(self):
        dist = self.box.write("dist", {f"demo-{packages.HOST}.tar.gz": self.host_copy.read_bytes()})
        self.box.server.routes.clear()
        self.install_from(dist)

    def test_a_newer_format_is_left_alone(self):
        newer = self.box.write("newer", {"mirror.json": '{"format": 2}'})
        self.refuse("app", "mirror", newer, saying=["PACKAGE_MIRROR", "format 2"])
        self.assertEqual(list(snapshot(newer)), ["mirror.json"])
